// For each 3MF file named, reads it with lib3mf in strict mode and prints one
// line: "ok OBJECTS TRIANGLES", or what is wrong.
#include <cstdio>

#include "Model/COM/NMR_DLLInterfaces.h"

using namespace NMR;

static void judge(PLib3MFModel *model, PLib3MFModelReader *reader, const char *path) {
  if (lib3mf_reader_readfromfileutf8(reader, path) != LIB3MF_OK) {
    DWORD code;
    LPCSTR reason;
    lib3mf_getlasterror(reader, &code, &reason);
    printf("refused: %s\n", reason);
    return;
  }
  PLib3MFModelResourceIterator *meshes;
  lib3mf_model_getmeshobjects(model, &meshes);
  unsigned objects = 0, triangles = 0;
  BOOL more, sound = true;
  while (sound && lib3mf_resourceiterator_movenext(meshes, &more) == LIB3MF_OK && more) {
    PLib3MFModelResource *mesh;
    DWORD count;
    lib3mf_resourceiterator_getcurrent(meshes, &mesh);
    lib3mf_meshobject_ismanifoldandoriented(mesh, &sound);
    lib3mf_meshobject_gettrianglecount(mesh, &count);
    lib3mf_release(mesh);
    objects++;
    triangles += count;
  }
  lib3mf_release(meshes);
  if (sound) {
    printf("ok %u %u\n", objects, triangles);
  } else {
    puts("not manifold and oriented");
  }
}

int main(int argc, char **argv) {
  for (int i = 1; i < argc; i++) {
    PLib3MFModel *model;
    PLib3MFModelReader *reader;
    lib3mf_createmodel(&model);
    lib3mf_model_queryreader(model, "3mf", &reader);
    lib3mf_reader_setstrictmodeactive(reader, true);
    judge(model, reader, argv[i]);
    lib3mf_release(reader);
    lib3mf_release(model);
  }
}
