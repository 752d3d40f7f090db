/** Values in SQL. Calls no other package here. */
package io.seckill.common.plumbing.sql;
