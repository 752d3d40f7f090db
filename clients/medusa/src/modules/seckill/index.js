import { Module } from "@medusajs/framework/utils";
import { SeckillService } from "./service.js";

export default Module("seckill", { service: SeckillService });
