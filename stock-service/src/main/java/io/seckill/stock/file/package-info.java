/** Reads buyer lists and products from CSV files and workbooks, as people save them. Calls no other package here. */
package io.seckill.stock.file;
