package io.seckill.orders.provider;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.wechat.pay.java.core.Config;
import com.wechat.pay.java.core.http.HttpClient;
import com.wechat.pay.java.service.billdownload.BillDownloadService;
import com.wechat.pay.java.service.billdownload.DigestBillEntity;
import com.wechat.pay.java.service.billdownload.model.BillType;
import com.wechat.pay.java.service.billdownload.model.GetTradeBillRequest;
import com.wechat.pay.java.service.billdownload.model.QueryBillEntity;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** WeChat Pay's daily bills of refunds. Each is read as their numbers, by payment. */
final class WeChatBills {
    private static final ZoneOffset BEIJING = ZoneOffset.ofHours(8);
    /** A day's bill is out at 10:00 on the next. */
    private static final Duration OUT_AFTER = Duration.ofHours(34);
    /** It keeps them for three months. */
    private static final int DAYS_KEPT = 85;

    private record Bill(Instant readAt, Map<String, List<String>> refunds) {}

    private final Cache<LocalDate, Bill> known =
            Caffeine.newBuilder().maximumSize(DAYS_KEPT + 1).build();
    private final WeChatCalls calls;
    private final HttpClient http;
    private final BillDownloadService downloads;

    WeChatBills(WeChatCalls calls, HttpClient http, Config config) {
        this.calls = calls;
        this.http = http;
        this.downloads = new BillDownloadService.Builder()
                .httpClient(http)
                .decryptor(config.createDecryptor())
                .build();
    }

    /** The bills that have come out since then. */
    List<Map<String, List<String>>> outSince(Instant time) {
        return since(time.minus(OUT_AFTER).plus(Duration.ofDays(1)), time);
    }

    /** Those from that time's day on. Any that was read before {@code askedAt} is read again. */
    List<Map<String, List<String>>> since(Instant time, Instant askedAt) {
        LocalDate end =
                LocalDate.ofInstant(calls.now().minus(OUT_AFTER), BEIJING).plusDays(1);
        LocalDate first = LocalDate.ofInstant(time, BEIJING);
        return end.minusDays(DAYS_KEPT)
                .datesUntil(end)
                .filter(day -> !day.isBefore(first))
                .map(day -> known.asMap()
                        .compute(
                                day,
                                (same, old) -> old == null || old.readAt().isBefore(askedAt)
                                        ? new Bill(calls.now(), download(day))
                                        : old)
                        .refunds())
                .toList();
    }

    private Map<String, List<String>> download(LocalDate day) {
        GetTradeBillRequest request = new GetTradeBillRequest();
        request.setBillDate(day.toString());
        request.setBillType(BillType.REFUND);
        return calls.find(() -> downloads.getTradeBill(request), "NO_STATEMENT_EXIST")
                .map(file -> calls.pace().call(() -> read(file)))
                .orElse(Map.of());
    }

    /** Each value follows a backtick. Two shorter lines at the end have the totals. */
    private Map<String, List<String>> read(QueryBillEntity bill) throws IOException {
        var file = new DigestBillEntity(http.download(bill.getDownloadUrl()), bill.getHashValue(), bill.getHashType());
        Map<String, List<String>> refunds = new HashMap<>();
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(file.getInputStream(), UTF_8))) {
            List<String> headings = List.of(String.valueOf(lines.readLine()).split(",", -1));
            int payment = headings.indexOf("微信订单号");
            int refund = headings.indexOf("商户退款单号");
            lines.lines()
                    .map(line -> line.split(",`", -1))
                    .filter(values -> values.length >= headings.size())
                    .forEach(values -> refunds.computeIfAbsent(values[payment], none -> new ArrayList<>())
                            .add(values[refund]));
        }
        if (!file.verifyHash()) {
            throw new ProviderException("The bill does not have the hash that WeChat Pay gave for it");
        }
        return refunds;
    }
}
