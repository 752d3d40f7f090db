package io.seckill.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.system.stack.Api;
import io.seckill.system.stack.Launcher;
import io.seckill.system.stack.SearchPath;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class GeneratedClientIT {
    private static final Path CLIENT = Launcher.ROOT.resolve("system-tests/src/test/client");

    @TempDir
    private Path folder;

    @Test
    void aClientGeneratedFromTheServedFileCreatesASaleFromTheRequiredFieldsAlone() throws IOException {
        SearchPath.find("deployment.required", "npm");
        Api api = Stack.get().api;
        for (String file : List.of("package.json", "package-lock.json", "tsconfig.json", "shop.js")) {
            Files.copy(CLIENT.resolve(file), folder.resolve(file));
        }
        Files.writeString(
                folder.resolve("openapi.yaml"), Api.fetch(api.url("/docs")).body());

        run("npm", "ci", "--no-audit", "--no-fund", "--ignore-scripts");
        run("npx", "--no", "--", "openapi-typescript", "openapi.yaml", "--output", "api.d.ts");
        run("npx", "--no", "--", "tsc");

        assertThat(run(
                        "node",
                        "--eval",
                        "import('./shop.js').then(shop => shop.createSale(...process.argv.slice(1))).then(console.log)",
                        "--",
                        api.url(""),
                        api.operatorKey,
                        "generated"))
                .contains("generated has a limit of 1");
    }

    private String run(String... command) {
        Launcher.Result result = Launcher.finish(new ProcessBuilder(command).directory(folder.toFile()));
        assertThat(result.exit()).as("%s%n%s", command[0], result.output()).isZero();
        return result.output();
    }
}
