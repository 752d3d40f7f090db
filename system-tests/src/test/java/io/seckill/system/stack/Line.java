package io.seckill.system.stack;

import java.net.http.HttpRequest;

/** The buyers' routes of one sale's waiting line. */
public record Line(Api api, String sale) {
    public HttpRequest.Builder joining(String buyer, String json) {
        return api.post(path(), api.token(buyer), json);
    }

    public HttpRequest.Builder polling(String buyer) {
        return api.request(path(), api.token(buyer));
    }

    public Answer join(String buyer) {
        return api.patiently(() -> joining(buyer, ""));
    }

    public Answer ticket(String buyer) {
        return api.patiently(() -> polling(buyer));
    }

    public Answer leave(String buyer) {
        return api.patiently(() -> polling(buyer).DELETE());
    }

    public Answer awaitStatus(String buyer, String status) {
        return Api.until(() -> ticket(buyer), ticket -> ticket.word().equals(status));
    }

    /** Waits for the buyer's turn. */
    public Answer checkOut(String buyer, String more) {
        String token = awaitStatus(buyer, "ADMITTED").text("token");
        return api.patiently(() -> api.post(
                "/api/v1/sales/" + sale + "/purchases", api.token(buyer), "{'token': '" + token + "'" + more + "}"));
    }

    private String path() {
        return "/api/v1/sales/" + sale + "/queue";
    }
}
