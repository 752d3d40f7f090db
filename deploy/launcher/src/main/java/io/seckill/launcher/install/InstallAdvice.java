package io.seckill.launcher.install;

import io.seckill.launcher.process.SearchPath;
import java.util.List;
import java.util.stream.Collectors;

/** The command with which a user installs a server on this system. */
final class InstallAdvice {
    private record Manager(String program, String command) {}

    private static final List<Manager> MANAGERS = List.of(
            new Manager("apt-get", "sudo apt-get update && sudo apt-get install"),
            new Manager("dnf", "sudo dnf install"),
            new Manager("zypper", "sudo zypper install"),
            new Manager("pacman", "sudo pacman -S"),
            new Manager("apk", "sudo apk add"),
            new Manager("brew", "brew install"));

    private InstallAdvice() {}

    static String of(List<Software> choices, SearchPath path) {
        String titles = choices.stream().map(Software::title).collect(Collectors.joining(" or "));
        for (Manager manager : MANAGERS) {
            for (Software software : choices) {
                String name = software.names().system().get(manager.program());
                if (name != null && path.find(manager.program()).isPresent()) {
                    return "%s is needed. Install it with:\n  %s %s".formatted(titles, manager.command(), name);
                }
            }
        }
        boolean onCondaForge =
                choices.stream().anyMatch(software -> !software.names().conda().isEmpty());
        return "%s is needed. Put %s on PATH%s."
                .formatted(
                        titles,
                        choices.get(0).names().programs().get(0),
                        onCondaForge ? ", or micromamba, with which the launcher installs it" : "");
    }
}
