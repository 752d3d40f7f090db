/** The demo sales, and a buyer's token. May call home. */
package io.seckill.launcher.demo;
