/** Values in SQL, and MySQL's errors. May call wire. */
package io.seckill.common.plumbing.sql;
