/** Strict reading of bodies, queries, ids and headers. May call wire. */
package io.seckill.common.wire.request;
