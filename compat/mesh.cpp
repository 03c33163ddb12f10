#include "bridge.h"

namespace
{

hge_c::hgeDistortionOrigin c_origin(int origin)
{
    return static_cast<hge_c::hgeDistortionOrigin>(origin & 3);
}

} // namespace

void hgeBridge::take(hgeDistortionMesh &mesh, const hge_c::hgeDistortionMesh *from)
{
    hge_c::hgeDistortionMesh *copy = hge_c::hgeDistortionMesh_Copy(from);
    hge_c::hgeDistortionMesh_Destroy(mesh.mesh);
    mesh.mesh = copy;
}

hgeDistortionMesh::hgeDistortionMesh(int cols, int rows)
    : mesh(hge_c::hgeDistortionMesh_Create(cols, rows))
{
}

hgeDistortionMesh::hgeDistortionMesh(const hgeDistortionMesh &other)
    : mesh(hge_c::hgeDistortionMesh_Copy(other.mesh))
{
}

hgeDistortionMesh &hgeDistortionMesh::operator=(const hgeDistortionMesh &other)
{
    if (this != &other)
        hgeBridge::take(*this, other.mesh);
    return *this;
}

hgeDistortionMesh::~hgeDistortionMesh()
{
    hge_c::hgeDistortionMesh_Destroy(take(mesh));
}

void hgeDistortionMesh::Render(float x, float y)
{
    hge_c::hgeDistortionMesh_Render(mesh, x, y);
}

void hgeDistortionMesh::Clear(DWORD color, float z)
{
    hge_c::hgeDistortionMesh_Clear(mesh, color, z);
}

void hgeDistortionMesh::SetTexture(HTEXTURE texture)
{
    hge_c::hgeDistortionMesh_SetTexture(mesh, c_texture(texture));
}

void hgeDistortionMesh::SetTextureRect(float x, float y, float w, float h)
{
    hge_c::hgeDistortionMesh_SetTextureRect(mesh, x, y, w, h);
}

void hgeDistortionMesh::SetBlendMode(int blend)
{
    hge_c::hgeDistortionMesh_SetBlendMode(mesh, c_blend(blend));
}

void hgeDistortionMesh::SetZ(int col, int row, float z)
{
    hge_c::hgeDistortionMesh_SetZ(mesh, col, row, z);
}

void hgeDistortionMesh::SetColor(int col, int row, DWORD color)
{
    hge_c::hgeDistortionMesh_SetColor(mesh, col, row, color);
}

void hgeDistortionMesh::SetDisplacement(int col, int row, float dx, float dy, int origin)
{
    hge_c::hgeDistortionMesh_SetDisplacement(mesh, col, row, dx, dy, c_origin(origin));
}

HTEXTURE hgeDistortionMesh::GetTexture() const
{
    return hge_c::hgeDistortionMesh_GetTexture(mesh).id;
}

void hgeDistortionMesh::GetTextureRect(float *x, float *y, float *w, float *h) const
{
    hge_c::hgeDistortionMesh_GetTextureRect(mesh, x, y, w, h);
}

int hgeDistortionMesh::GetBlendMode() const
{
    return from_c_blend(hge_c::hgeDistortionMesh_GetBlendMode(mesh));
}

float hgeDistortionMesh::GetZ(int col, int row) const
{
    return hge_c::hgeDistortionMesh_GetZ(mesh, col, row);
}

DWORD hgeDistortionMesh::GetColor(int col, int row) const
{
    return hge_c::hgeDistortionMesh_GetColor(mesh, col, row);
}

void hgeDistortionMesh::GetDisplacement(int col, int row, float *dx, float *dy, int origin) const
{
    give_point(hge_c::hgeDistortionMesh_GetDisplacement(mesh, col, row, c_origin(origin)), dx, dy);
}

int hgeDistortionMesh::GetRows() const
{
    return hge_c::hgeDistortionMesh_GetRows(mesh);
}

int hgeDistortionMesh::GetCols() const
{
    return hge_c::hgeDistortionMesh_GetCols(mesh);
}
