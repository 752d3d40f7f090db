package io.seckill.launcher.cli;

import io.seckill.launcher.demo.BuyerToken;
import java.time.Instant;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "token", description = "Print a buyer's JWT, good for 24 hours.")
final class Token extends WithHelp implements Callable<Integer> {
    private final Context context;

    @Parameters(paramLabel = "BUYER", description = "The buyer's id: any 1 to 128 characters.")
    String buyer = "";

    Token(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        context.out().println(BuyerToken.sign(buyer, context.home(), Instant.now()));
        return 0;
    }
}
