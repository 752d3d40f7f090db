/** Reads buyers' ids from CSV and Excel files. Calls no other package here. */
package io.seckill.stock.list.file;
