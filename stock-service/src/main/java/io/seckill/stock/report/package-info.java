/** A sale's report, and its series over time. May call answer, ledger and sale. */
package io.seckill.stock.report;
