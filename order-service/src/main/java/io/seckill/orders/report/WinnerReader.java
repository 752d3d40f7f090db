package io.seckill.orders.report;

import io.seckill.common.plumbing.sql.RowReader;
import org.springframework.stereotype.Component;

@Component
class WinnerReader extends RowReader<Winner> {}
