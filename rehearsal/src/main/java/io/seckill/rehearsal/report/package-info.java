/** Writes the result. May call load, sale and verdict. */
package io.seckill.rehearsal.report;
