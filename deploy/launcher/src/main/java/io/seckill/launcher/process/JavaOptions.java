package io.seckill.launcher.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The options of a long-running JVM that shares a small machine with several others. */
public final class JavaOptions {
    private JavaOptions() {}

    /** For a process that works in batches. On a few cores, the optimising compiler would take more from a sale than it gives. */
    public static List<String> ofBatchWorker(List<String> usersOptions) {
        List<String> options = new ArrayList<>(
                Runtime.getRuntime().availableProcessors() <= 4 ? List.of("-XX:TieredStopAtLevel=1") : List.of());
        options.addAll(of(usersOptions));
        return options;
    }

    /** The user's options come last, so they win. */
    public static List<String> of(List<String> usersOptions) {
        List<String> options = new ArrayList<>(List.of("-Xmx512m", "-XX:+ExitOnOutOfMemoryError"));
        // Netty and the compression libraries load native code, which newer JDKs warn about unless it is allowed.
        options.add("--enable-native-access=ALL-UNNAMED");
        // From the default, the room for classes grows by way of several full collections.
        options.add("-XX:MetaspaceSize=192m");
        // Compiled code keeps the branches that the warm-up never took, so a sale's first requests do not throw it
        // away.
        options.addAll(List.of("-XX:PerMethodTrapLimit=0", "-XX:PerBytecodeTrapLimit=0"));
        // The optimising compiler begins sooner and inlines less, which halves its work.
        options.addAll(List.of("-XX:MaxInlineLevel=5", "-XX:FreqInlineSize=70", "-XX:InlineSmallCode=600"));
        options.addAll(List.of(
                "-XX:Tier4InvocationThreshold=2000",
                "-XX:Tier4MinInvocationThreshold=300",
                "-XX:Tier4CompileThreshold=6000"));
        // Reactor would start four event loops at least, and smaller batches with them.
        options.add("-Dreactor.netty.ioWorkerCount=" + Runtime.getRuntime().availableProcessors());
        options.add("-Dio.netty.leakDetection.level=disabled");
        // Address translation is dear in a virtual machine, and large pages need less of it.
        if (offersHugePages()) {
            options.add("-XX:+UseTransparentHugePages");
        }
        // A fixed young generation spares a sale's first seconds the collections of a growing heap.
        if (usersOptions.stream().noneMatch(option -> option.matches("-Xm[xsn].*|-XX:\\+Use\\w+GC"))) {
            options.addAll(List.of("-Xms256m", "-Xmn128m"));
        }
        // A JVM refuses two collectors. The serial one has no threads that compete for the few cores.
        if (usersOptions.stream().noneMatch(option -> option.matches("-XX:\\+Use\\w+GC"))) {
            options.add("-XX:+UseSerialGC");
        }
        options.addAll(usersOptions);
        return options;
    }

    /** The JVM complains about the option where the system has them switched off. */
    private static boolean offersHugePages() {
        try {
            return !Files.readString(Path.of("/sys/kernel/mm/transparent_hugepage/enabled"))
                    .contains("[never]");
        } catch (IOException e) {
            return false;
        }
    }
}
