/** What the services share to read the records of 0.2.0, which had no journal of rows. May call plumbing. */
package io.seckill.common.plumbing.journal.migration;
