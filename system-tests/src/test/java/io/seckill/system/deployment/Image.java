package io.seckill.system.deployment;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.seckill.system.stack.Launcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.springframework.util.FileSystemUtils;

/** The image that Jib has built for a service, with its layers unpacked under {@code root}. */
record Image(Path root, String name, int layers, JsonNode config) {
    static Image unpack(String service, Path folder) throws IOException {
        Path archive = Files.createDirectories(folder.resolve("archive"));
        Path root = Files.createDirectories(folder.resolve("root"));
        untar(Launcher.ROOT.resolve(service + "-service/target/jib-image.tar"), archive);
        JsonNode manifest = new ObjectMapper()
                .readTree(archive.resolve("manifest.json").toFile())
                .get(0);
        Tools.texts(manifest.get("Layers")).forEach(layer -> untar(archive.resolve(layer), root));
        JsonNode config =
                Tools.read(archive.resolve(manifest.get("Config").asText())).get("config");
        FileSystemUtils.deleteRecursively(archive);
        Path classPath = root.resolve("app/jib-classpath-file");
        Files.writeString(classPath, '"' + Files.readString(classPath).replace("/app/", root + "/app/") + '"');
        return new Image(
                root,
                manifest.at("/RepoTags/0").asText(),
                manifest.get("Layers").size(),
                config);
    }

    /** Its entry point and environment and nothing else, on the tests' own JDK. */
    ProcessBuilder command() {
        Stream<String> words = Tools.texts(config.get("Entrypoint")).stream()
                .map(word -> word.equals("java")
                        ? Path.of(System.getProperty("java.home"), "bin", "java")
                                .toString()
                        : word.replace("/app/", root + "/app/"));
        ProcessBuilder command = new ProcessBuilder(words.toList()).directory(root.toFile());
        command.environment().clear();
        command.environment().put("PATH", "/usr/bin:/bin");
        Tools.texts(config.get("Env")).stream()
                .map(variable -> variable.split("=", 2))
                .forEach(variable -> command.environment().put(variable[0], variable[1]));
        return command;
    }

    private static void untar(Path file, Path folder) {
        Tools.run(new ProcessBuilder("tar", "-xf", file.toString(), "-C", folder.toString()));
    }
}
