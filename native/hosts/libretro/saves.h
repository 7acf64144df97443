// The engine's stored files. Each is CONTENT.NAME in the frontend's save folder, or else beside the content.
#ifndef SAVES_H
#define SAVES_H

void keep_saves_for(const char *content);

#endif
