/** The launcher, which runs a whole stack on one machine. Calls no other package here. */
package io.seckill.launcher;
