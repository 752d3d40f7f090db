package io.seckill.launcher.install;

import io.seckill.launcher.process.SearchPath;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** A place from which a server can be put into a folder, without root and without changing the system. */
interface Source {
    /** Part of the folder's name in the cache. */
    String id();

    String title();

    /** Whether it has this software, and this machine has the tools to get it. */
    boolean offers(Software software);

    void install(Software software, Path folder) throws IOException, InterruptedException;

    SearchPath programs(Path folder);

    Map<String, String> variables(Path folder) throws IOException;
}
