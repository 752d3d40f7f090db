/** The folder that holds a stack's data and settings. Calls no other package here. */
package io.seckill.launcher.home;
