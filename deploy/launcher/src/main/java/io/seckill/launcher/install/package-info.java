/** Finds or installs Redis and MySQL. May call home and process. */
package io.seckill.launcher.install;
