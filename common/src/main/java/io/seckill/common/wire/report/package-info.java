/** What the services tell each other for a sale's report. Calls no other package here. */
package io.seckill.common.wire.report;
