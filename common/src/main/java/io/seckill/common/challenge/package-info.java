/** How the challenges are made that seckill-service checks. May call plumbing and wire. */
package io.seckill.common.challenge;
