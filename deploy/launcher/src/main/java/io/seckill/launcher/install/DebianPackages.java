package io.seckill.launcher.install;

import io.seckill.launcher.home.Folders;
import io.seckill.launcher.process.Command;
import io.seckill.launcher.process.SearchPath;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Downloads the system's own packages and unpacks them, with the libraries that the system lacks. */
record DebianPackages(SearchPath path) implements Source {
    private static final Pattern MISSING_LIBRARY = Pattern.compile("^Inst (lib\\S+)", Pattern.MULTILINE);

    @Override
    public String id() {
        return "debian";
    }

    @Override
    public String title() {
        return "this system's packages";
    }

    @Override
    public boolean offers(Software software) {
        return !software.names().debian().isEmpty()
                && path.find("apt-get").isPresent()
                && path.find("dpkg-deb").isPresent();
    }

    @Override
    public void install(Software software, Path folder) throws IOException, InterruptedException {
        String purpose = "unpack " + software.title() + " from " + title();
        Path downloads = Files.createDirectories(folder.resolve("downloads"));
        Set<String> packages = new TreeSet<>(software.names().debian());
        // Libraries change their names between releases, so apt is asked which ones an installation would add.
        String plan = tool("apt-get", downloads)
                .with("install", "--simulate", "--no-install-recommends")
                .with(software.names().debian())
                .run(purpose);
        MISSING_LIBRARY
                .matcher(plan)
                .results()
                .map(match -> match.group(1))
                .filter(name -> !name.endsWith("-perl"))
                .forEach(packages::add);
        tool("apt-get", downloads).with("download").with(List.copyOf(packages)).run(purpose);
        for (Path archive : Folders.list(downloads)) {
            tool("dpkg-deb", downloads)
                    .with("--extract", archive.toString(), folder.toString())
                    .run(purpose);
        }
        Folders.delete(downloads);
    }

    @Override
    public SearchPath programs(Path folder) {
        return new SearchPath(List.of(folder.resolve("usr/bin"), folder.resolve("usr/sbin")));
    }

    @Override
    public Map<String, String> variables(Path folder) throws IOException {
        List<String> libraries = new ArrayList<>();
        for (String parent : List.of("usr/lib", "lib")) {
            Folders.list(folder.resolve(parent)).stream()
                    .filter(entry -> entry.getFileName().toString().contains("-linux-"))
                    .forEach(entry -> libraries.add(entry.toString()));
        }
        return libraries.isEmpty() ? Map.of() : Map.of("LD_LIBRARY_PATH", String.join(File.pathSeparator, libraries));
    }

    private Command tool(String name, Path folder) {
        return new Command(List.of(path.find(name).orElseThrow().toString()), Map.of("LC_ALL", "C"), folder);
    }
}
