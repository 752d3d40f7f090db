package io.seckill.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.seckill.system.provider.StandIns;
import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The shop's own checkout and WeChat's, together with the ledger, the providers and the audit. */
class ShopCheckoutIT extends PayingAtProviders {
    @Test
    void anOverdueOrderWaitsForTheShopsCheckoutAndItsCouponPassesTheAudit() {
        String sale = api.sale("", 2);
        String paid = order(sale, "ann");
        String left = order(sale, "bob");
        checkOut(paid, "cart/1 ?");
        checkOut(left, "cart/2 ?");
        makeOverdue(paid, left);
        assertThat(api.cancel("ann", paid).word()).isEqualTo("CONFLICT");

        assertThat(api.delete("/orders/" + left + "/checkouts/cart%2F2%20%3F").status())
                .isEqualTo(204);
        api.awaitOrder(left, "EXPIRED");
        Answer payment = api.change(
                "/orders/" + paid + "/payments",
                "{'reference': '%s', 'amount': 99, 'extras': 9, 'discount': 10, 'currency': 'CNY', 'checkout': 'cart/1 ?'}"
                        .formatted(paid));

        assertThat(payment.text("outcome")).isEqualTo("APPLIED");
        assertThat(checkOut(paid, "cart/1 ?").word()).isEqualTo("PAID");
        assertThat(api.settledAudit(sale).get("differences")).isEmpty();
        assertThat(api.asOperator("/sales/" + sale + "/stats").text("net")).isEqualTo("99");
        assertThat(reconcile(sale).get("skipped").asInt()).isZero();
    }

    @Test
    void theShopsCancelDoesNotCountAgainstTheBuyerAlsoAfterARebuild() {
        String sale = api.sale("'abandonLimit': 1", 1);
        String first = order(sale, "ann");

        api.change("/orders/" + first + "/cancel", "{'reason': 'The card was declined'}");
        api.awaitRemaining(sale, 1);
        api.change("/sales/" + sale + "/rebuild", "");

        assertThat(api.buyWhenOffered(sale, "ann", "again")).isNotEqualTo(first);
        assertThat(api.settledAudit(sale).get("differences")).isEmpty();
        Api.until(
                () -> api.asOperator("/changes?subject=" + first),
                changes -> changes.json().toString().contains("The card was declined"));
    }

    @Test
    void aMiniProgramsBuyerPaysUnderItsAppIdAndIsPaidBack() {
        String sale = api.sale("", 1);
        String order = order(sale, "ann");
        String token = api.tokenWith("ann", Map.of("openid", "mini-ann"));
        assertThat(inMiniProgram(order, api.token("ann"), "wechat").text("claim"))
                .isEqualTo("openid");
        assertThat(inMiniProgram(order, token, "alipay").text("field")).isEqualTo("device");

        JsonNode checkout = inMiniProgram(order, token, "wechat").json();

        assertThat(inMiniProgram(order, token, "wechat").json()).isEqualTo(checkout);
        assertThat(checkOut(order, "cart").text("checkout")).isEqualTo("wechat");
        assertThat(stack.orderDb.queryForList("SELECT payer FROM checkouts WHERE order_id = ?", String.class, order))
                .containsOnlyNulls();
        var trade = StandIns.WECHAT.pay(checkout.get("jsapi").toString());
        api.awaitOrder(order, "PAID");
        api.voidOrders(sale, "{'orderIds': ['" + order + "']}");
        api.awaitOrder(order, "CANCELLED");
        awaitRefunds(sale);
        assertGoesBack(order, trade, "VOIDED");
    }

    private Answer checkOut(String order, String reference) {
        return api.change("/orders/" + order + "/checkouts", "{'reference': '" + reference + "'}");
    }

    private Answer inMiniProgram(String order, String token, String provider) {
        return api.patiently(() -> api.post(
                "/api/v1/orders/" + order + "/checkout",
                token,
                "{'provider': '" + provider + "', 'device': 'MINI_PROGRAM'}"));
    }
}
