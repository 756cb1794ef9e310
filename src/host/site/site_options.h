/* What an operator says about their site. */
#ifndef HOST_SITE_SITE_OPTIONS_H
#define HOST_SITE_SITE_OPTIONS_H

struct site_options {
    const char *title;
    const char *address; /* what follows "ssh" to reach the host, or "" */
};

#endif
