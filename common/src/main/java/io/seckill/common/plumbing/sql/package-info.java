/** Values in SQL, and MySQL's errors. Calls no other package here. */
package io.seckill.common.plumbing.sql;
