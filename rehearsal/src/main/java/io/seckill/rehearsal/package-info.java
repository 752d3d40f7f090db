/** The rehearsal's command and options. May call load, report, sale and verdict. */
package io.seckill.rehearsal;
