#include "server/http/client.h"

#include <arpa/inet.h>
#include <microhttpd.h>
#include <netdb.h>
#include <strings.h>

bool next_item(const char **list, char *item, size_t size) {
    if (!*list) {
        return false;
    }
    const char *start = *list + strspn(*list, ", ");
    size_t length = strcspn(start, ", ");
    snprintf(item, size, "%.*s", (int)length, start);
    *list = start + length;
    return length > 0;
}

bool tidy_address(char address[ADDRESS_SIZE]) {
    struct in6_addr six;
    if (inet_pton(AF_INET6, address, &six) != 1) {
        return inet_pton(AF_INET, address, &six) == 1;
    }
    return IN6_IS_ADDR_V4MAPPED(&six) ? inet_ntop(AF_INET, six.s6_addr + 12, address, ADDRESS_SIZE)
                                      : inet_ntop(AF_INET6, &six, address, ADDRESS_SIZE);
}

static bool is_proxy(const call *self, const char *address) {
    const char *proxies = self->server->options->proxies;
    char proxy[ADDRESS_SIZE];
    while (next_item(&proxies, proxy, sizeof proxy)) {
        if (tidy_address(proxy) && strcmp(proxy, address) == 0) {
            return true;
        }
    }
    return false;
}

/* A proxy may add a header of its own rather than lengthen the client's. */
static enum MHD_Result read_forwarded(void *asking, enum MHD_ValueKind kind, const char *name,
                                      const char *value) {
    (void)kind;
    call *self = asking;
    char address[ADDRESS_SIZE];
    while (strcasecmp(name, "X-Forwarded-For") == 0 && next_item(&value, address, sizeof address)) {
        if (!tidy_address(address)) {
            snprintf(self->address, sizeof self->address, "unknown");
        } else if (!is_proxy(self, address)) {
            memcpy(self->address, address, sizeof address);
        }
    }
    return MHD_YES;
}

void find_client(call *self) {
    const struct sockaddr *peer =
        MHD_get_connection_info(self->connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
    socklen_t size =
        peer->sa_family == AF_INET ? sizeof(struct sockaddr_in) : sizeof(struct sockaddr_in6);
    getnameinfo(peer, size, self->address, sizeof self->address, NULL, 0, NI_NUMERICHOST);
    if (tidy_address(self->address) && is_proxy(self, self->address)) {
        MHD_get_connection_values(self->connection, MHD_HEADER_KIND, read_forwarded, self);
    }
}
