/** The Spring MVC services' set-up and errors. May call plumbing and wire. */
package io.seckill.common.plumbing.servlet;
