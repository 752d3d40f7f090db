import { Migration } from "@medusajs/framework/mikro-orm/migrations";

/** Medusa gives every model these. */
const USUAL = `id text PRIMARY KEY, created_at timestamptz NOT NULL DEFAULT now(),
  updated_at timestamptz NOT NULL DEFAULT now(), deleted_at timestamptz`;

export class Migration20270104000000 extends Migration {
  /** @override */
  async up() {
    this.addSql(`
      CREATE TABLE seckill_drop (${USUAL}, status text NOT NULL, terms jsonb NOT NULL);
      CREATE INDEX ON seckill_drop (status);
      CREATE TABLE seckill_win (${USUAL}, drop_id text NOT NULL, customer_id text NOT NULL, variant_id text NOT NULL,
        quantity integer NOT NULL, unit_price double precision NOT NULL, currency_code text NOT NULL,
        has_units boolean NOT NULL, check_at timestamptz);
      CREATE INDEX ON seckill_win (drop_id, variant_id);
      CREATE INDEX ON seckill_win (check_at);
      CREATE TABLE seckill_cart (${USUAL}, win_id text NOT NULL, held_until timestamptz);
      CREATE INDEX ON seckill_cart (win_id);
      CREATE TABLE seckill_cursor (${USUAL}, next text NOT NULL);`);
  }
}
