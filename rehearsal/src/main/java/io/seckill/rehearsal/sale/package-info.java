/** Sets up, watches and removes the test sale. May call load and verdict. */
package io.seckill.rehearsal.sale;
