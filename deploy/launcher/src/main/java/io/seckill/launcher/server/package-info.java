/** How each server is configured and probed. May call home, install and process. */
package io.seckill.launcher.server;
