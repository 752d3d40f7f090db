/** The sales' public pages and the clock, from memory. May call upstream. */
package io.seckill.gateway.page;
