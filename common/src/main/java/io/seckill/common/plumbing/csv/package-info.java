/** Downloads for spreadsheets. May call wire. */
package io.seckill.common.plumbing.csv;
