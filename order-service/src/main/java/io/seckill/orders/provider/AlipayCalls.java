package io.seckill.orders.provider;

import com.alipay.api.AlipayClient;
import com.alipay.api.AlipayRequest;
import com.alipay.api.AlipayResponse;
import com.alipay.api.request.AlipayTradeQueryRequest;
import com.alipay.api.response.AlipayTradeQueryResponse;
import io.seckill.common.wire.Json;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Calls to Alipay's gateway, at its rate. */
record AlipayCalls(AlipayClient client, Pace pace) {
    static final String CLOSED = "TRADE_CLOSED";
    static final String BUSINESS_FAILED = "40004";
    static final String NO_PERMISSION = "40006";

    /** A success, or a refusal for the trade's own sake. */
    <T extends AlipayResponse> T call(AlipayRequest<T> request) {
        return call(request, Set.of(BUSINESS_FAILED));
    }

    /** A success, or a lasting refusal with one of these codes. */
    <T extends AlipayResponse> T call(AlipayRequest<T> request, Set<String> refusals) {
        return pace.call(() -> {
            T answer = client.execute(request);
            boolean refused = refusals.contains(String.valueOf(answer.getCode()))
                    && answer.getSubCode() != null
                    && !answer.getSubCode().toUpperCase(Locale.ROOT).matches(".*(SYSTEM_ERROR|FREQUEN|LIMITED).*");
            if (!refused && !succeeded(answer)) {
                throw new ProviderException(error(answer));
            }
            return answer;
        });
    }

    /** By our number or by Alipay's, as the field says. */
    Optional<AlipayTradeQueryResponse> trade(String field, String value) {
        AlipayTradeQueryRequest request = new AlipayTradeQueryRequest();
        request.setBizContent(Json.text(Map.of(field, value)));
        AlipayTradeQueryResponse trade = call(request);
        if (!succeeded(trade) && !"ACQ.TRADE_NOT_EXIST".equals(trade.getSubCode())) {
            throw new ProviderException(error(trade));
        }
        return Optional.of(trade).filter(AlipayCalls::succeeded);
    }

    static boolean isAllBack(AlipayTradeQueryResponse trade) {
        return trade.getTradeStatus().equals(CLOSED) && trade.getSendPayDate() != null;
    }

    static boolean succeeded(AlipayResponse answer) {
        return "10000".equals(answer.getCode());
    }

    static String error(AlipayResponse answer) {
        return ProviderException.oneLine(answer.getSubCode() + ": " + answer.getSubMsg());
    }

    static String yuan(long fen) {
        return BigDecimal.valueOf(fen, 2).toPlainString();
    }

    static long fen(String yuan) {
        return new BigDecimal(yuan).movePointRight(2).longValueExact();
    }
}
