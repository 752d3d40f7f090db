/** The storefront's and the console's files, and CORS. Calls no other package here. */
package io.seckill.gateway.site;
