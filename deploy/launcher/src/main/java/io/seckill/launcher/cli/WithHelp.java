package io.seckill.launcher.cli;

import picocli.CommandLine.Option;

abstract class WithHelp {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;
}
