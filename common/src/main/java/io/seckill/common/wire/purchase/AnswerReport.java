package io.seckill.common.wire.purchase;

import java.util.Map;

/**
 * How often one reporter has given each answer to a sale's purchases. The counts are totals, so a report is safe to
 * repeat, and a lost one is made good by the next.
 */
public record AnswerReport(String saleId, String reporter, Map<String, Long> answers) {}
