package io.seckill.launcher.install;

import io.seckill.launcher.process.Command;
import io.seckill.launcher.process.SearchPath;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

record CondaForge(SearchPath path) implements Source {
    @Override
    public String id() {
        return "conda";
    }

    @Override
    public String title() {
        return "conda-forge";
    }

    @Override
    public boolean offers(Software software) {
        return !software.names().conda().isEmpty() && tool().isPresent();
    }

    @Override
    public void install(Software software, Path folder) throws IOException, InterruptedException {
        new Command(List.of(tool().orElseThrow().toString()), Map.of(), folder.resolveSibling("."))
                .with("create", "--yes", "--quiet", "--prefix", folder.toString())
                .with("--override-channels", "--channel", "conda-forge")
                .with(software.names().conda())
                .run("install " + software.title() + " from " + title());
    }

    @Override
    public SearchPath programs(Path folder) {
        return new SearchPath(List.of(folder.resolve("bin")));
    }

    @Override
    public Map<String, String> variables(Path folder) {
        return Map.of();
    }

    private Optional<Path> tool() {
        return path.find("micromamba", "mamba", "conda");
    }
}
