# The official MySQL image runs this when it finds its volume empty. The trial and Compose share it.
MYSQL_PWD=$MYSQL_ROOT_PASSWORD mysql --protocol=socket --user=root <<SQL
CREATE DATABASE seckill_stock;
CREATE USER seckill_stock IDENTIFIED BY '$STOCK_DB_PASSWORD';
GRANT ALL ON seckill_stock.* TO seckill_stock;
CREATE DATABASE seckill_orders;
CREATE USER seckill_orders IDENTIFIED BY '$ORDER_DB_PASSWORD';
GRANT ALL ON seckill_orders.* TO seckill_orders;
SQL
