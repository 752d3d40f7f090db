/**
 * The operators' console in a real browser, a class for each topic. Tests run in the order of their names, and this
 * package's puts it next to the others that use the shared stack.
 */
package io.seckill.system.admin;
