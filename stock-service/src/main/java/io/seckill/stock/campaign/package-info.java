/** Campaigns, and the sales that they admit. May call change, ledger and sale. */
package io.seckill.stock.campaign;
