package io.seckill.example;

import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;

@Controller
record Pages(Warehouse warehouse) {
    @GetMapping("/")
    String home() {
        return "home";
    }

    @GetMapping("/drop")
    String drop() {
        return "drop";
    }

    @GetMapping("/warehouse")
    String toShip(Model model) {
        model.addAttribute("orders", warehouse.toShip());
        return "warehouse";
    }
}
