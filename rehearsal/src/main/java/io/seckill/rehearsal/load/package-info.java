/** Sends the crowd, and measures it. May call verdict. */
package io.seckill.rehearsal.load;
