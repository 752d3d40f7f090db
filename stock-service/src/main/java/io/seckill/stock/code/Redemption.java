package io.seckill.stock.code;

import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.purchase.VerifiedBuyer;
import io.seckill.common.wire.request.Fields;
import org.jspecify.annotations.Nullable;

/** One buyer's try of a code, which is open until it has its answer. */
final class Redemption {
    final String saleId;
    final VerifiedBuyer who;

    /** As {@link CodeText#plain} has it. */
    final String code;

    @Nullable
    CallAnswer answer;

    Redemption(Call call) {
        this.saleId = call.id();
        this.who = call.buyer();
        String typed = "";
        try {
            typed = CodeText.plain(Fields.parse(call.bodyBytes()).only("code").text("code", 4 * CodeText.MOST_CHARS));
        } catch (ProblemException refused) {
            answer = CallAnswer.of(refused.problem());
        }
        this.code = typed;
    }

    String buyerId() {
        return who.buyerId();
    }

    boolean isOpen() {
        return answer == null;
    }

    void grant() {
        answer = CallAnswer.NO_CONTENT;
    }

    void refuse(Problem refusal) {
        answer = CallAnswer.of(refusal);
    }
}
