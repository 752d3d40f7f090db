package io.seckill.example;

import jakarta.servlet.http.HttpServletRequest;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ModelAttribute;

/** What all templates know. It is an advice, so that Spring's controller for {@code error.html} gets it too. */
@ControllerAdvice
record EveryPage(
        @Value("${SECKILL_URL}") String gateway,
        @Value("${shop.sale}") String sale) {
    @ModelAttribute
    void fill(Model model, HttpServletRequest request) {
        model.addAttribute("gateway", gateway)
                .addAttribute("sale", sale)
                .addAttribute("member", request.getRemoteUser())
                .addAttribute("staff", request.isUserInRole("STAFF"));
    }
}
