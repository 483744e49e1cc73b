// ui.h and frame.h, on Dear ImGui 1.86 or later. No other file knows that library. It works in
// pixels here, which keeps letters sharp.

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <cstdarg>
#include <string>
#include <vector>

extern "C" {
#include "render/ui/triangles.h"
#include "render/ui/typefaces.h"
#include "render/ui/ui.h"
}

#define HAS_EVENT_QUEUE (IMGUI_VERSION_NUM >= 18700)

static_assert(sizeof(ImDrawVert) == sizeof(lf_ui_vertex_t), "its vertices are painted as they are");
static_assert(sizeof(ImDrawIdx) == sizeof(uint16_t), "and so are its indices");

namespace
{

const float CORNER = 6, CONTROL_CORNER = 4, PADDING = 9, TITLE_HEIGHT = 27;
const float TOOLTIP_WIDTH = 280, DRAGGED_SIDE = 32, SHEER_OPACITY = 0.7f;
const int FRAMES_TO_FOCUS = 3; // after which a field that was asked to is taking characters
const float BANNER_EM = 54;
const char BANNER[] = "Landfall";
const ImWchar BANNER_LETTERS[] = {' ', ' ', 'L', 'L', 'a', 'n', 0};
const char ELLIPSIS[] = "\xE2\x80\xA6";

// Windows-1252, which is all that the game can carry; arrows; U+FFFD, which stands for the rest.
const ImWchar LETTERS[] = {0x20,   0x7E,   0xA0,   0xFF,   0x152,  0x153,  0x160,  0x161,  0x178,
                           0x178,  0x17D,  0x17E,  0x192,  0x192,  0x2C6,  0x2C6,  0x2DC,  0x2DC,
                           0x2013, 0x2026, 0x2030, 0x2030, 0x2039, 0x203A, 0x20AC, 0x20AC, 0x2122,
                           0x2122, 0x2190, 0x2193, 0x2212, 0x2212, 0xFFFD, 0xFFFD, 0};

const ImGuiKey KEYS[LF_UI_KEY_COUNT] = {
    ImGuiKey_COUNT,     ImGuiKey_Tab,    ImGuiKey_LeftArrow, ImGuiKey_RightArrow, ImGuiKey_UpArrow,
    ImGuiKey_DownArrow, ImGuiKey_PageUp, ImGuiKey_PageDown,  ImGuiKey_Home,       ImGuiKey_End,
    ImGuiKey_Insert,    ImGuiKey_Delete, ImGuiKey_Backspace, ImGuiKey_Space,      ImGuiKey_Enter,
    ImGuiKey_Escape,    ImGuiKey_A,      ImGuiKey_C,         ImGuiKey_COUNT,      ImGuiKey_V,
    ImGuiKey_COUNT,     ImGuiKey_X,      ImGuiKey_Y,         ImGuiKey_Z};

struct Input {
    lf_point_t at = {-1, -1};
    bool moved = false, typed = false; // since the last frame
    int held_frames = 0;               // until more is taken
    uint32_t modifiers = 0;
    lf_ui_key_t pressed = LF_UI_KEY_NONE;
    lf_ui_key_t latest = LF_UI_KEY_NONE; // that was taken since the last click
    bool twice = false;
    bool wheeled = false;       // since the last frame
    ImGuiID pressed_before = 0; // the widget that the last press was on, unless that was dragged
    bool key_down[LF_UI_KEY_COUNT] = {};
    bool button_taken[3] = {};
};

struct Toolkit {
    lf_ui_triangles_t triangles = {};
    float scale = 0;
    ImFont *fonts[LF_STYLE_COUNT] = {}, *banner = nullptr;
    float heights[LF_STYLE_COUNT] = {}; // of a line
    Input input;
    bool takes_keys = false, has_keys = false, pastes_lines = false;
    std::vector<const char *> windows; // the names of those that are begun
    std::vector<bool> modal;
    lf_ui_cargo_t cargo = {};
    ImGuiID caret_to_end = 0;
    std::string pasted;
    void (*lay_out)(void *) = nullptr;
    void *layout_context = nullptr;
};

Toolkit *ui;
const char *(*get_clipboard)();
void (*set_clipboard)(const char *);
void (*watcher)(const lf_ui_widget_t *);

// ---- Measures and colours

float px(float points)
{
    return std::round(points * ui->scale);
}

ImVec2 px(lf_point_t point)
{
    return {px(point.x), px(point.y)};
}

ImRect px(lf_rect_t rect)
{
    return {px(rect.x), px(rect.y), px(rect.x + rect.width), px(rect.y + rect.height)};
}

ImVec2 unrounded(lf_point_t point)
{
    return {point.x * ui->scale, point.y * ui->scale};
}

lf_point_t pt(ImVec2 pixel)
{
    return {pixel.x / ui->scale, pixel.y / ui->scale};
}

lf_rect_t pt(const ImRect &rect)
{
    return {rect.Min.x / ui->scale, rect.Min.y / ui->scale, rect.GetWidth() / ui->scale,
            rect.GetHeight() / ui->scale};
}

// A width of ui.h, in pixels.
float width_of(float width, float own)
{
    if (width >= 0)
        return width > 0 ? px(width) : own;
    return std::max(ImGui::GetContentRegionAvail().x + (width < LF_UI_FILL ? px(width) : 0), 1.0f);
}

ImVec4 tint(lf_rgba_t colour, float opacity = 1)
{
    return {colour.r / 255.0f, colour.g / 255.0f, colour.b / 255.0f, opacity * colour.a / 255.0f};
}

// Dimmed, if what is being drawn is not enabled.
ImU32 ink(lf_rgba_t colour, float opacity = 1)
{
    return ImGui::GetColorU32(tint(colour, opacity));
}

lf_rgba_t shaded(lf_rgba_t colour, float by)
{
    const auto part = [by](uint8_t value) { return uint8_t(std::min(value * by, 255.0f)); };
    return {part(colour.r), part(colour.g), part(colour.b), colour.a};
}

ImDrawList *canvas()
{
    return ui->windows.empty() ? ImGui::GetBackgroundDrawList() : ImGui::GetWindowDrawList();
}

ImRect last_item()
{
    return {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
}

void tell(const char *kind, const std::string &label, ImRect rect, bool chosen = false)
{
    // A window that has just appeared is hidden for a frame, while it is measured.
    if (!watcher || (!ui->windows.empty() && ImGui::GetCurrentWindowRead()->Hidden))
        return;
    rect.ClipWithFull({canvas()->GetClipRectMin(), canvas()->GetClipRectMax()});
    const lf_ui_widget_t widget = {ui->windows.empty() ? "" : ui->windows.back(),
                                   kind,
                                   label.c_str(),
                                   {rect.Min.x, rect.Min.y, rect.GetWidth(), rect.GetHeight()},
                                   !(GImGui->CurrentItemFlags & ImGuiItemFlags_Disabled),
                                   chosen};
    if (widget.rect.width > 0 && widget.rect.height > 0)
        watcher(&widget);
}

std::string formatted(const char *format, va_list arguments)
{
    ImGuiTextBuffer buffer;
    buffer.appendfv(format, arguments);
    return buffer.c_str();
}

// ---- The look

void set_colours(ImVec4 *colours)
{
    const lf_rgba_t ground = {17, 22, 35, 255}, slate = {52, 62, 86, 255};
    const struct {
        ImGuiCol what;
        ImVec4 colour;
    } table[] = {
        {ImGuiCol_Text, tint(LF_INK)},
        {ImGuiCol_TextDisabled, tint(LF_INK_FAINT, 0.65f)},
        {ImGuiCol_WindowBg, tint(ground, 0.94f)},
        {ImGuiCol_PopupBg, tint(LF_INK_NIGHT, 0.97f)},
        {ImGuiCol_Border, tint(LF_INK_GOLD, 0.3f)},
        {ImGuiCol_FrameBg, {0, 0, 0, 0.5f}},
        {ImGuiCol_FrameBgHovered, tint(slate, 0.45f)},
        {ImGuiCol_FrameBgActive, tint(slate, 0.6f)},
        {ImGuiCol_TitleBg, tint({29, 36, 54, 255}, 0.97f)},
        {ImGuiCol_TitleBgActive, tint({36, 44, 66, 255}, 0.97f)},
        {ImGuiCol_ScrollbarBg, {0, 0, 0, 0.2f}},
        {ImGuiCol_ScrollbarGrab, tint(LF_INK_GOLD, 0.3f)},
        {ImGuiCol_ScrollbarGrabHovered, tint(LF_INK_GOLD, 0.55f)},
        {ImGuiCol_ScrollbarGrabActive, tint(LF_INK_GOLD, 0.8f)},
        {ImGuiCol_CheckMark, tint(LF_INK_GOLD)},
        {ImGuiCol_SliderGrab, tint(LF_INK_GOLD, 0.5f)},
        {ImGuiCol_SliderGrabActive, tint(LF_INK_GOLD, 0.7f)},
        {ImGuiCol_Button, tint(slate, 0.7f)},
        {ImGuiCol_ButtonHovered, tint(slate)},
        {ImGuiCol_ButtonActive, tint(LF_INK_GOLD, 0.4f)},
        {ImGuiCol_Header, tint(LF_INK_GOLD, 0.2f)},
        {ImGuiCol_HeaderHovered, tint(LF_INK_GOLD, 0.14f)},
        {ImGuiCol_HeaderActive, tint(LF_INK_GOLD, 0.3f)},
        {ImGuiCol_Separator, tint(LF_INK_GOLD, 0.18f)},
        {ImGuiCol_SeparatorHovered, tint(LF_INK_GOLD, 0.6f)},
        {ImGuiCol_SeparatorActive, tint(LF_INK_GOLD)},
        {ImGuiCol_ResizeGrip, tint(LF_INK_GOLD, 0.18f)},
        {ImGuiCol_ResizeGripHovered, tint(LF_INK_GOLD, 0.6f)},
        {ImGuiCol_ResizeGripActive, tint(LF_INK_GOLD)},
        {ImGuiCol_TextSelectedBg, tint(LF_INK_GOLD, 0.35f)},
        {ImGuiCol_NavHighlight, tint(LF_INK_GOLD)},
        {ImGuiCol_ModalWindowDimBg, {0, 0, 0, 0.45f}},
    };
    for (const auto &row : table)
        colours[row.what] = row.colour;
}

void set_style()
{
    ImGuiStyle &style = ImGui::GetStyle() = ImGuiStyle();
    style.WindowPadding = px(lf_point_t{PADDING, PADDING});
    style.WindowRounding = style.PopupRounding = px(CORNER);
    style.WindowMinSize = px(lf_point_t{16, 16});
    style.ChildRounding = style.FrameRounding = style.GrabRounding = px(CONTROL_CORNER);
    style.ChildBorderSize = 0;
    style.FrameBorderSize = 1;
    style.FramePadding = {px(7),
                          std::floor((px(LF_UI_CONTROL_HEIGHT) - ui->heights[LF_STYLE_BODY]) / 2)};
    style.ItemSpacing = px(lf_point_t{LF_UI_GAP, LF_UI_GAP - 1});
    style.ItemInnerSpacing = px(lf_point_t{LF_UI_GAP, 4});
    style.CellPadding = px(lf_point_t{3, 2});
    style.ScrollbarSize = style.ScrollbarRounding = style.GrabMinSize = px(10);
    style.DisabledAlpha = 0.45f;
    set_colours(style.Colors);
}

void bake_fonts()
{
    ImGuiIO &io = ImGui::GetIO();
    io.Fonts->Clear();
    for (int style = 0; style < LF_STYLE_COUNT; style++) {
        const lf_typeface_t *face = lf_typeface(lf_style_t(style));
        ImFontConfig config;
        config.FontDataOwnedByAtlas = false;
        config.FontNo = face->index;
        config.OversampleH = ui->scale < 2 ? 2 : 1;
        ui->heights[style] = std::round(px(face->em) * face->height);
        ui->fonts[style] =
            io.Fonts->AddFontFromMemoryTTF(const_cast<uint8_t *>(face->bytes), int(face->size),
                                           ui->heights[style], &config, LETTERS);
        if (style == LF_STYLE_TITLE)
            ui->banner = io.Fonts->AddFontFromMemoryTTF(
                const_cast<uint8_t *>(face->bytes), int(face->size),
                std::round(px(BANNER_EM) * face->height), &config, BANNER_LETTERS);
    }
    io.FontDefault = ui->fonts[LF_STYLE_BODY];
    unsigned char *atlas;
    int width, height;
    io.Fonts->GetTexDataAsAlpha8(&atlas, &width, &height);
    lf_ui_triangles_set_letters(&ui->triangles, atlas, width, height);
}

ImVec2 measure(lf_style_t style, const char *text, const char *end = nullptr, float wrap = 0)
{
    ImFont *font = ui->fonts[style];
    const float height = ui->heights[style];
    return font->CalcTextSizeA(height, FLT_MAX, wrap, text, end);
}

// `y` is the line's middle. False if it was cut.
bool draw_text(ImVec2 at, const lf_pen_t &pen, float max_width, const char *text, const char *end)
{
    ImFont *font = ui->fonts[pen.style];
    const float height = ui->heights[pen.style];
    std::string cut;
    if (max_width > 0 && measure(pen.style, text, end).x > max_width + 0.5f) {
        const float room = max_width - measure(pen.style, ELLIPSIS).x;
        font->CalcTextSizeA(height, room, 0, text, end, &end);
        cut = std::string(text, end) + ELLIPSIS;
        text = cut.c_str();
        end = text + cut.size();
    }
    if (pen.alignment != LF_ALIGN_LEFT)
        at.x -= measure(pen.style, text, end).x / (pen.alignment == LF_ALIGN_CENTRE ? 2 : 1);
    at = {std::round(at.x), std::round(at.y - height / 2)};
    const float drop = std::max(px(1), 1.0f);
    if (pen.colour.r + pen.colour.g + pen.colour.b > 200)
        canvas()->AddText(font, height, {at.x, at.y + drop}, ink({0, 0, 0, pen.colour.a}, 0.7f),
                          text, end);
    canvas()->AddText(font, height, at, ink(pen.colour), text, end);
    return cut.empty();
}

void draw_centred(const ImRect &rect, lf_style_t style, lf_rgba_t colour, const char *text)
{
    draw_text(rect.GetCenter(), lf_pen_centred(style, colour), rect.GetWidth() - px(4), text,
              text + strlen(text));
}

void fill(const ImRect &rect, float corner, lf_rgba_t top, lf_rgba_t bottom)
{
    ImDrawList *list = canvas();
    const int first = list->VtxBuffer.Size;
    const ImU32 most = ink({255, 255, 255, std::max(top.a, bottom.a)});
    list->AddRectFilled(rect.Min, rect.Max, most, corner);
    const ImVec4 from = tint(top, GImGui->Style.Alpha), to = tint(bottom, GImGui->Style.Alpha);
    for (int i = first; i < list->VtxBuffer.Size; i++) {
        ImDrawVert &vertex = list->VtxBuffer[i];
        ImVec4 colour =
            ImLerp(from, to, ImSaturate((vertex.pos.y - rect.Min.y) / rect.GetHeight()));
        colour.w = vertex.col == most ? colour.w : 0; // The rest make its soft edge.
        vertex.col = ImGui::ColorConvertFloat4ToU32(colour);
    }
}

void draw_icon(ImDrawList *list, const ImRect &rect, lf_ui_icon_t icon, float opacity)
{
    if (icon.right == icon.left)
        return;
    list->PrimReserve(6, 4);
    list->PrimRectUV(rect.Min, rect.Max, {icon.left + LF_UI_ICON_U, icon.top},
                     {icon.right + LF_UI_ICON_U, icon.bottom}, ink({255, 255, 255, 255}, opacity));
}

// ---- Input

void pass_key(lf_ui_key_t key, bool down)
{
    ui->input.key_down[key] = down;
    if (KEYS[key] == ImGuiKey_COUNT)
        return;
#if HAS_EVENT_QUEUE
    ImGuiKeyData &data = *ImGui::GetKeyData(KEYS[key]);
    data.Down = false;
    data.DownDuration = -1; // so that a press in the very next frame counts
    if (down)
        ImGui::GetIO().AddKeyEvent(KEYS[key], true);
#else
    ImGuiIO &io = ImGui::GetIO();
    io.KeysDown[KEYS[key]] = down;
    io.KeysDownDuration[KEYS[key]] = -1; // so that a press in the very next frame counts
    std::fill_n(io.NavInputsDownDuration, ImGuiNavInput_COUNT, -1.0f);
#endif
}

void pass_button(int button, bool down)
{
#if HAS_EVENT_QUEUE
    ImGui::GetIO().AddMouseButtonEvent(button, down);
#else
    ImGui::GetIO().MouseDown[button] = down;
#endif
}

void pass_wheel(float notches)
{
#if HAS_EVENT_QUEUE
    ImGui::GetIO().AddMouseWheelEvent(0, notches);
#else
    ImGui::GetIO().MouseWheel += notches;
#endif
}

void pass_pointer_and_modifiers()
{
    ImGuiIO &io = ImGui::GetIO();
    const Input &input = ui->input;
    const ImVec2 at = {input.at.x * io.DisplaySize.x, input.at.y * io.DisplaySize.y};
#if HAS_EVENT_QUEUE
    io.AddMousePosEvent(at.x, at.y);
    io.AddKeyEvent(ImGuiMod_Ctrl, input.modifiers & LF_UI_CTRL);
    io.AddKeyEvent(ImGuiMod_Shift, input.modifiers & LF_UI_SHIFT);
#else
    io.MousePos = at;
    io.KeyCtrl = input.modifiers & LF_UI_CTRL;
    io.KeyShift = input.modifiers & LF_UI_SHIFT;
#endif
}

// Keys are down for one frame only, so that a slow frame does not repeat them. The system's own
// repeats come as further presses.
void lift_keys()
{
    for (int key = 0; key < LF_UI_KEY_COUNT; key++) {
        if (ui->input.key_down[key])
            pass_key(lf_ui_key_t(key), false);
    }
}

void move_pointer(lf_point_t at)
{
    Input &input = ui->input;
    input.moved |= at.x != input.at.x || at.y != input.at.y;
    input.at = at;
}

lf_ui_claim_t offer_button(const lf_ui_event_t &event)
{
    Input &input = ui->input;
    move_pointer(event.at);
    if (input.moved || input.typed) // A frame must first find what is under it.
        return LF_UI_NOT_YET;
    if (event.down)
        input.button_taken[event.button] = ImGui::GetIO().WantCaptureMouse;
    input.latest = LF_UI_KEY_NONE;
    input.twice = event.down && event.twice;
    input.held_frames = event.down ? 1 : 2; // What a click opens is laid out in the second.
    pass_button(event.button, event.down);
    return input.button_taken[event.button] ? LF_UI_TAKEN : LF_UI_PASSED;
}

lf_ui_claim_t offer_key(const lf_ui_event_t &event)
{
    Input &input = ui->input;
    const bool for_toolkit = event.down && ui->has_keys;
    if (input.typed && (event.modifiers != input.modifiers || (for_toolkit && event.key)))
        return LF_UI_NOT_YET;
    input.modifiers = event.modifiers;
    if (for_toolkit && event.key) {
        pass_key(input.latest = input.pressed = event.key, true);
        const bool moves_on = event.key == LF_UI_KEY_TAB || event.key == LF_UI_KEY_ENTER ||
                              event.key == LF_UI_KEY_ESCAPE;
        input.held_frames = moves_on ? FRAMES_TO_FOCUS : 1;
    }
    return for_toolkit ? LF_UI_TAKEN : LF_UI_PASSED;
}

lf_ui_claim_t offer(const lf_ui_event_t *event)
{
    ImGuiIO &io = ImGui::GetIO();
    if (ui->input.held_frames)
        return LF_UI_NOT_YET;
    switch (event->type) {
    case LF_UI_MOTION:
        if (ui->input.wheeled) // That is for what the pointer is on now.
            return LF_UI_NOT_YET;
        move_pointer(event->at);
        for (int button = 0; button < 3; button++) {
            if (io.MouseDown[button] && ui->input.button_taken[button])
                return LF_UI_TAKEN;
        }
        return LF_UI_PASSED;
    case LF_UI_BUTTON:
        return offer_button(*event);
    case LF_UI_WHEEL:
        if (ui->input.moved)
            return LF_UI_NOT_YET;
        pass_wheel(event->notches);
        ui->input.wheeled = true;
        return io.WantCaptureMouse ? LF_UI_TAKEN : LF_UI_PASSED;
    case LF_UI_KEY:
        return offer_key(*event);
    case LF_UI_TEXT:
        if (!ui->has_keys)
            return LF_UI_PASSED;
        io.AddInputCharactersUTF8(event->text);
        ui->input.typed = true;
        return LF_UI_TAKEN;
    case LF_UI_FOCUS_LOST:
        ui->input.modifiers = 0;
        ui->cargo = {};
        break;
    }
    return LF_UI_PASSED;
}

// A paste stays one line in a field of one, so its words do not run together.
const char *paste()
{
    ui->pasted.clear();
    for (const char *text = get_clipboard ? get_clipboard() : ""; *text; text++) {
        const bool line_end = *text == '\n' || *text == '\r';
        if (strncmp(text, "\xEF\xBB\xBF", 3) == 0)
            text += 2;
        else if (*text != '\r' || text[1] != '\n')
            ui->pasted += *text == '\t' || (line_end && !ui->pastes_lines) ? ' ' : *text;
    }
    return ui->pasted.c_str();
}

void connect_clipboard()
{
#if IMGUI_VERSION_NUM >= 19110
    ImGuiPlatformIO &io = ImGui::GetPlatformIO();
    io.Platform_GetClipboardTextFn = [](ImGuiContext *) { return paste(); };
    io.Platform_SetClipboardTextFn = [](ImGuiContext *, const char *text) { lf_ui_copy(text); };
#else
    ImGuiIO &io = ImGui::GetIO();
    io.GetClipboardTextFn = [](void *) { return paste(); };
    io.SetClipboardTextFn = [](void *, const char *text) { lf_ui_copy(text); };
#endif
}

// ---- Windows

ImVec2 position_of(const lf_ui_place_t &place, ImVec2 size)
{
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const ImVec2 spare = {std::max(screen.x - size.x, 0.0f), std::max(screen.y - size.y, 0.0f)};
    return {std::round(ImClamp(place.anchor.x * spare.x + px(place.offset.x), 0.0f, spare.x)),
            std::round(ImClamp(place.anchor.y * spare.y + px(place.offset.y), 0.0f, spare.y))};
}

// It keeps to the side, or the middle, that it is nearest to.
void note_place(lf_ui_place_t *place)
{
    const ImVec2 screen = ImGui::GetIO().DisplaySize, at = ImGui::GetWindowPos();
    const ImVec2 size = ImGui::GetWindowSize();
    const ImVec2 spare = {std::max(screen.x - size.x, 1.0f), std::max(screen.y - size.y, 1.0f)};
    const lf_point_t anchor = {std::round(2 * ImSaturate(at.x / spare.x)) / 2,
                               std::round(2 * ImSaturate(at.y / spare.y)) / 2};
    *place = {anchor, pt({at.x - anchor.x * spare.x, at.y - anchor.y * spare.y}),
              place->width > 0 ? pt(size).x : 0, place->height > 0 ? pt(size).y : 0};
}

ImGuiWindowFlags flags_of(const lf_ui_window_t &window)
{
    const struct {
        bool applies;
        ImGuiWindowFlags flags;
    } table[] = {
        {true, ImGuiWindowFlags_NoCollapse | ImGuiWindowFlags_NoSavedSettings},
        {!window.title, ImGuiWindowFlags_NoTitleBar},
        {!(window.flags & LF_UI_RESIZABLE), ImGuiWindowFlags_NoResize},
        {!(window.flags & (LF_UI_TAKES_KEYS | LF_UI_MODAL)), ImGuiWindowFlags_NoNav},
        {bool(window.flags & LF_UI_PINNED), ImGuiWindowFlags_NoMove},
        {bool(window.flags & LF_UI_BARE), ImGuiWindowFlags_NoBackground},
        {bool(window.flags & LF_UI_NO_INPUT), ImGuiWindowFlags_NoInputs},
        {bool(window.flags & LF_UI_BEHIND), ImGuiWindowFlags_NoBringToFrontOnFocus},
        {bool(window.flags & LF_UI_NO_SCROLLING),
         ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse},
        // A panel that the game opens must not take the caret from a line that is being typed.
        {window.flags & (LF_UI_BEHIND | LF_UI_NO_INPUT) ||
             (GImGui->IO.WantTextInput && !(window.flags & (LF_UI_TAKES_KEYS | LF_UI_MODAL))),
         ImGuiWindowFlags_NoFocusOnAppearing},
    };
    ImGuiWindowFlags flags = 0;
    for (const auto &row : table)
        flags |= row.applies ? row.flags : 0;
    return flags;
}

// False while the user is moving or resizing it.
bool place_window(const lf_ui_window_t &window, const char *id)
{
    const ImGuiWindow *known = ImGui::FindWindowByName(id);
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const lf_ui_place_t &place = *window.place;
    const ImVec2 least = ImMin(px(window.least), screen);
    ImGui::SetNextWindowSizeConstraints(least, screen);
    ImVec2 size = {px(place.width), px(place.height)};
    const bool in_hand = known && GImGui->ActiveIdWindow == known && ImGui::IsMouseDown(0);
    if (in_hand)
        return false;
    ImGui::SetNextWindowSize(size);
    if (known) {
        const ImVec2 fitted = ImGui::CalcWindowNextAutoFitSize(const_cast<ImGuiWindow *>(known));
        size = {size.x > 0 ? size.x : fitted.x, size.y > 0 ? size.y : fitted.y};
    }
    ImGui::SetNextWindowPos(position_of(place, ImClamp(size, least, screen)));
    return true;
}

void draw_title(const lf_ui_window_t &window)
{
    const ImRect bar = ImGui::GetCurrentWindow()->TitleBarRect();
    const ImRect cross(bar.Max.x - bar.GetHeight(), bar.Min.y, bar.Max.x, bar.Max.y);
    const float left = bar.Min.x + px(PADDING);
    ImGui::PushClipRect(bar.Min, bar.Max, false);
    const ImRect words(left, bar.Min.y, window.open ? cross.Min.x : bar.Max.x, bar.Max.y);
    const bool whole =
        draw_text({left, bar.GetCenter().y}, {LF_STYLE_HEADING, LF_INK_GOLD, LF_ALIGN_LEFT, 0},
                  words.GetWidth(), window.title, window.title + strlen(window.title));
    tell("title", window.title, words);
    if (!whole && ImGui::IsWindowHovered() && words.Contains(ImGui::GetMousePos()))
        ImGui::SetTooltip("%s", window.title);
    const ImGuiID id = ImGui::GetID("#shut");
    if (window.open && ImGui::ItemAdd(cross, id, nullptr, ImGuiItemFlags_NoNav)) {
        bool hovered, held;
        if (ImGui::ButtonBehavior(cross, id, &hovered, &held))
            *window.open = false;
        const ImVec2 middle = cross.GetCenter();
        const float arm = px(4);
        for (const float slope : {-arm, arm})
            canvas()->AddLine({middle.x - arm, middle.y - slope},
                              {middle.x + arm, middle.y + slope},
                              ink(hovered ? LF_INK_GOLD : LF_INK_FAINT), 1.4f * ui->scale);
        tell("button", "Close", cross);
    }
    ImGui::PopClipRect();
}

// ---- Widgets

bool keys_mark_a_widget()
{
#if IMGUI_VERSION_NUM >= 19140
    return GImGui->NavCursorVisible;
#else
    return !GImGui->NavDisableHighlight;
#endif
}

// A widget of the given size that draws nothing yet.
lf_ui_touch_t touch(const char *label, ImVec2 size)
{
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const ImRect rect(at.x, at.y, at.x + size.x, at.y + size.y);
    lf_ui_touch_t result = {};
    result.rect = pt(rect);
    const ImGuiID id = ImGui::GetID(label);
    ImGui::ItemSize(size, size.y == ImGui::GetFrameHeight() ? GImGui->Style.FramePadding.y : -1);
#if IMGUI_VERSION_NUM < 18940 // Until then, Tab stops only at fields.
    if (!ImGui::ItemAdd(rect, id, nullptr, ImGuiItemFlags_Inputable))
#else
    if (!ImGui::ItemAdd(rect, id))
#endif
        return result;
    if (GImGui->NavJustMovedToId == id) {
        result.reached = ui->input.latest != LF_UI_KEY_TAB;
#if IMGUI_VERSION_NUM < 18940
        GImGui->NavDisableHighlight &= ui->input.latest == LF_UI_KEY_NONE;
#endif
    }
    const bool clicked = ImGui::ButtonBehavior(rect, id, &result.hovered, &result.held);
    ImGui::RenderNavHighlight(rect, id);
    const bool entered =
        ui->input.pressed == LF_UI_KEY_ENTER && GImGui->NavId == id && keys_mark_a_widget();
    result.clicked = (clicked || entered) && !ui->cargo.kind;
    result.pressed = result.hovered && ImGui::IsMouseClicked(0);
    // The desktop counts quick clicks on two neighbours as a double click, too.
    result.double_clicked = result.pressed && ui->input.twice && ui->input.pressed_before == id;
    if (result.pressed)
        ui->input.pressed_before = result.double_clicked ? 0 : id;
    if (result.held && ImGui::IsMouseDragging(0))
        ui->input.pressed_before = 0;
    result.right_clicked = result.hovered && ImGui::IsMouseClicked(1);
    result.notches = result.hovered ? ImGui::GetIO().MouseWheel : 0;
    if (result.held && !result.pressed)
        result.moved = pt(ImGui::GetIO().MouseDelta);
    return result;
}

float button_width(const char *label)
{
    return std::ceil(measure(LF_STYLE_BODY, label).x) + px(20);
}

// The library draws the label of its own widgets beside them, up to any "##".
std::string unlabelled(const char *label, float width)
{
    ImGui::SetNextItemWidth(width_of(width, px(160)));
    return std::string("##") + label;
}

void erase_before_caret(ImGuiInputTextCallbackData *data, bool word_only)
{
    int from = word_only ? data->CursorPos : 0;
    while (from && data->Buf[from - 1] == ' ')
        from--;
    while (from && data->Buf[from - 1] != ' ')
        from--;
    data->DeleteChars(from, data->CursorPos - from);
}

int on_field_event(ImGuiInputTextCallbackData *data)
{
    const auto *field = static_cast<const lf_ui_field_t *>(data->UserData);
    const lf_ui_key_t key = ui->input.modifiers & LF_UI_CTRL ? ui->input.pressed : LF_UI_KEY_NONE;
    if (data->EventFlag == ImGuiInputTextFlags_CallbackHistory) {
        const int back = data->EventKey == ImGuiKey_UpArrow ? 1 : -1;
        if (const char *text = field->recall(field->context, back, data->Buf)) {
            data->DeleteChars(0, data->BufTextLen);
            data->InsertChars(0, text);
        }
    } else if (ui->caret_to_end == GImGui->ActiveId) {
        data->CursorPos = data->SelectionStart = data->SelectionEnd = data->BufTextLen;
        data->SelectionStart = field->selects ? 0 : data->BufTextLen;
        ui->caret_to_end = 0;
    } else if (key == LF_UI_KEY_U || key == LF_UI_KEY_W) {
        erase_before_caret(data, key == LF_UI_KEY_W);
    }
    return 0;
}

bool is_let_go(lf_ui_cargo_kind_t kind, lf_ui_cargo_t *cargo)
{
    if (ui->cargo.kind != kind || ImGui::IsMouseDown(0))
        return false;
    *cargo = ui->cargo;
    ui->cargo = {};
    return true;
}

void carry_cargo()
{
    if (!ImGui::IsMouseDown(0))
        ui->cargo = {};
    const ImVec2 mouse = ImGui::GetMousePos();
    const float half = px(DRAGGED_SIDE / 2);
    if (ui->cargo.kind)
        draw_icon(ImGui::GetForegroundDrawList(),
                  {mouse.x - half, mouse.y - half, mouse.x + half, mouse.y + half}, ui->cargo.icon,
                  0.9f);
}

// ---- Frames

void begin_frame(float seconds)
{
    ImGuiIO &io = ImGui::GetIO();
    io.DeltaTime = ImClamp(seconds, 1e-4f, 1.0f);
    io.ConfigFlags = ui->takes_keys ? ImGuiConfigFlags_NavEnableKeyboard : 0;
    ui->takes_keys = false;
    pass_pointer_and_modifiers();
    ImGui::NewFrame();
#if IMGUI_VERSION_NUM < 18940 // From anything but a field, Tab would go back to the first widget.
    if (ui->input.pressed == LF_UI_KEY_TAB && GImGui->NavId && !GImGui->NavTabbingDir)
        GImGui->NavTabbingDir = 1;
#endif
    ui->input.moved = ui->input.typed = ui->input.wheeled = false;
    ui->input.held_frames = std::max(ui->input.held_frames - 1, 0);
}

void end_frame()
{
    carry_cargo();
    const ImGuiID active = GImGui->ActiveId;
    ui->has_keys = ui->takes_keys || (active && GImGui->InputTextState.ID == active);
    ImGui::Render();
    lift_keys();
    ui->input.pressed = LF_UI_KEY_NONE;
    if (watcher)
        watcher(nullptr);
}

uint32_t paint(const ImDrawList &list)
{
    uint32_t draws = 0;
    lf_ui_triangles_load(reinterpret_cast<const lf_ui_vertex_t *>(list.VtxBuffer.Data),
                         list.VtxBuffer.Size, list.IdxBuffer.Data, list.IdxBuffer.Size);
    for (const ImDrawCmd &command : list.CmdBuffer) {
        const ImVec4 &clip = command.ClipRect;
        const lf_ui_batch_t batch = {command.IdxOffset, command.ElemCount,
                                     command.VtxOffset, int(clip.x),
                                     int(clip.y),       int(clip.z),
                                     int(clip.w),       uint32_t(uintptr_t(command.GetTexID()))};
        if (batch.index_count && batch.right > batch.left && batch.bottom > batch.top) {
            lf_ui_triangles_draw(&ui->triangles, &batch);
            draws++;
        }
    }
    return draws;
}

} // namespace

// ---- frame.h

lf_status_t lf_ui_open(lf_error_t *error)
{
    ui = new Toolkit;
    ImGui::CreateContext();
    ImGuiIO &io = ImGui::GetIO();
    io.IniFilename = io.LogFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset | ImGuiBackendFlags_HasMouseCursors;
    io.ConfigWindowsMoveFromTitleBarOnly = true;
#if HAS_EVENT_QUEUE
    io.ConfigInputTrickleEventQueue = false; // lf_ui_offer() does that
#else
    for (int key = 0; key < ImGuiKey_COUNT; key++)
        io.KeyMap[key] = key;
#endif
    connect_clipboard();
    const lf_status_t status = lf_ui_triangles_open(&ui->triangles, error);
    return status == LF_OK ? lf_typefaces_find(error) : status;
}

void lf_ui_close(void)
{
    if (!ui)
        return;
    lf_ui_triangles_close(&ui->triangles);
    ImGui::DestroyContext();
    delete ui;
    ui = nullptr;
}

void lf_ui_begin_frame(int pixel_width, int pixel_height, float zoom, float seconds)
{
    ImGuiIO &io = ImGui::GetIO();
    const float scale = lf_look_scale(pixel_width, pixel_height, zoom);
    if (scale != ui->scale) {
        ui->scale = scale;
        bake_fonts();
        set_style();
    }
    io.DisplaySize = {float(pixel_width), float(pixel_height)};
    begin_frame(seconds);
}

uint32_t lf_ui_end_frame(void)
{
    end_frame();
    const ImDrawData &data = *ImGui::GetDrawData();
    uint32_t draws = 0;
    lf_ui_triangles_begin(&ui->triangles, int(data.DisplaySize.x), int(data.DisplaySize.y));
    for (int i = 0; i < data.CmdListsCount; i++)
        draws += paint(*data.CmdLists[i]);
    lf_ui_triangles_end();
    return draws;
}

void lf_ui_set_layout(void (*lay_out)(void *context), void *context)
{
    ui->lay_out = lay_out;
    ui->layout_context = context;
}

lf_ui_claim_t lf_ui_offer(const lf_ui_event_t *event)
{
    lf_ui_claim_t claim = offer(event);
    // More would mean that a panel asks for the keyboard in every frame.
    for (int i = 0; claim == LF_UI_NOT_YET && ui->lay_out && i < 3 * FRAMES_TO_FOCUS; i++) {
        begin_frame(0);
        ui->lay_out(ui->layout_context);
        end_frame();
        claim = offer(event);
    }
    return claim;
}

bool lf_ui_has_keys(void)
{
    return ui->has_keys;
}

void lf_ui_set_clipboard(const char *(*get)(void), void (*set)(const char *text))
{
    get_clipboard = get;
    set_clipboard = set;
}

void lf_ui_watch(void (*listener)(const lf_ui_widget_t *widget))
{
    watcher = listener;
}

// ---- Windows

void lf_ui_begin_window(const lf_ui_window_t *window)
{
    const std::string id = std::string("###") + window->name;
    const bool modal = window->flags & LF_UI_MODAL, bare = window->flags & LF_UI_BARE;
    const ImGuiStyle &style = ImGui::GetStyle();
    if (modal && !ImGui::IsPopupOpen(id.c_str()))
        ImGui::OpenPopup(id.c_str());
    const bool placed = place_window(*window, id.c_str());
    const float title_padding = std::round((px(TITLE_HEIGHT) - ImGui::GetFontSize()) / 2);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {style.FramePadding.x, title_padding});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, bare ? ImVec2() : style.WindowPadding);
    const ImGuiWindow *known = ImGui::FindWindowByName(id.c_str());
    if (window->flags & LF_UI_SHEER && GImGui->HoveredWindow != known &&
        GImGui->ActiveIdWindow != known)
        ImGui::SetNextWindowBgAlpha(SHEER_OPACITY);
    const bool popped = modal && ImGui::BeginPopupModal(id.c_str(), nullptr, flags_of(*window));
    if (!popped)
        ImGui::Begin(id.c_str(), nullptr, flags_of(*window));
    ImGui::PopStyleVar(2);
    ui->windows.push_back(window->name);
    ui->modal.push_back(popped);
    ui->takes_keys |= modal || window->flags & LF_UI_TAKES_KEYS;

    ImGuiWindow *begun = ImGui::GetCurrentWindow();
    if (window->flags & LF_UI_IN_FRONT ||
        (ImGui::IsWindowAppearing() && !(window->flags & (LF_UI_BEHIND | LF_UI_NO_INPUT))))
        ImGui::BringWindowToDisplayFront(begun);
    if (!placed && ImGui::IsMouseDragging(0, 1) &&
        (GImGui->MovingWindow == begun || ImGui::GetMouseCursor() != ImGuiMouseCursor_Arrow))
        note_place(window->place);
    if (watcher) {
        ImGui::PushClipRect({}, ImGui::GetIO().DisplaySize, false);
        tell("panel", window->name, begun->Rect());
        ImGui::PopClipRect();
    }
    if (window->title)
        draw_title(*window);
}

void lf_ui_end_window(void)
{
    if (ui->modal.back())
        ImGui::EndPopup();
    else
        ImGui::End();
    ui->windows.pop_back();
    ui->modal.pop_back();
}

void lf_ui_begin_region(const char *id, float width, float height, bool sunken)
{
    const ImGuiWindow *parent = ImGui::GetCurrentWindow();
    ImGui::PushStyleColor(ImGuiCol_ChildBg, {0, 0, 0, sunken ? 0.3f : 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(lf_point_t{4, 4}));
    const ImVec2 size = {width_of(width, 0), px(height)};
#if IMGUI_VERSION_NUM >= 19090
    ImGui::BeginChild(id, size,
                      ImGuiChildFlags_NavFlattened |
                          (sunken ? ImGuiChildFlags_AlwaysUseWindowPadding : 0),
                      parent->Flags & ImGuiWindowFlags_NoNav);
#else
    ImGui::BeginChild(id, size, false,
                      ImGuiWindowFlags_NavFlattened | (parent->Flags & ImGuiWindowFlags_NoNav) |
                          (sunken ? ImGuiWindowFlags_AlwaysUseWindowPadding : 0));
#endif
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
}

void lf_ui_end_region(void)
{
    ImGui::EndChild();
}

lf_ui_rows_t lf_ui_begin_rows(size_t count, float height)
{
    const float top = ImGui::GetCursorScreenPos().y, step = std::max(px(height), 1.0f);
    const auto row_at = [&](float y) { return std::min(size_t(std::max(y, 0.0f) / step), count); };
    // One more at each end, for the keys to move to.
    const size_t first = row_at(canvas()->GetClipRectMin().y - top - step);
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + float(first) * step);
    return {first, row_at(canvas()->GetClipRectMax().y - top + 2 * step), count, top, step};
}

void lf_ui_end_rows(const lf_ui_rows_t *rows)
{
    const float end = rows->top + float(rows->count) * rows->height;
    ImGui::SetCursorScreenPos({ImGui::GetCursorScreenPos().x, end});
    ImGui::Dummy({});
}

// ---- Layout

lf_point_t lf_ui_screen(void)
{
    return pt(ImGui::GetIO().DisplaySize);
}

lf_rect_t lf_ui_room(void)
{
    const lf_point_t at = pt(ImGui::GetCursorScreenPos()),
                     size = pt(ImGui::GetContentRegionAvail());
    return {at.x, at.y, size.x, size.y};
}

lf_rect_t lf_ui_last_rect(void)
{
    return pt(last_item());
}

void lf_ui_move_to(lf_point_t point)
{
    ImGui::SetCursorScreenPos(px(point));
}

void lf_ui_beside(void)
{
    ImGui::SameLine();
}

void lf_ui_beside_by(float gap)
{
    ImGui::SameLine(0, px(gap));
}

void lf_ui_beside_right(float width)
{
    ImGui::SameLine();
    const float spare = ImGui::GetContentRegionAvail().x - px(width);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(spare, 0.0f));
}

void lf_ui_space(float width, float height)
{
    ImGui::Dummy({width_of(width, 0), px(height)});
}

void lf_ui_rule(void)
{
    ImGui::Separator();
}

void lf_ui_begin_group(void)
{
    ImGui::BeginGroup();
}

void lf_ui_end_group(void)
{
    ImGui::EndGroup();
}

void lf_ui_push_id(uint32_t id)
{
    ImGui::PushID(int(id));
}

void lf_ui_pop_id(void)
{
    ImGui::PopID();
}

void lf_ui_begin_enabled(bool enabled)
{
    ImGui::BeginDisabled(!enabled);
}

void lf_ui_end_enabled(void)
{
    ImGui::EndDisabled();
}

bool lf_ui_begin_table(const char *id, const float *widths, int count)
{
    if (!ImGui::BeginTable(id, count, ImGuiTableFlags_NoClip | ImGuiTableFlags_NoSavedSettings))
        return false;
    for (int i = 0; i < count; i++)
        ImGui::TableSetupColumn(nullptr,
                                widths[i] > 0 ? ImGuiTableColumnFlags_WidthFixed
                                              : ImGuiTableColumnFlags_WidthStretch,
                                widths[i] > 0 ? px(widths[i]) : 1);
    return true;
}

void lf_ui_next_cell(void)
{
    ImGui::TableNextColumn();
}

void lf_ui_end_table(void)
{
    ImGui::EndTable();
}

// ---- Text

void lf_ui_text(lf_pen_t pen, const char *text)
{
    ImGuiWindow *window = ImGui::GetCurrentWindow();
    const char *end = text + strlen(text);
    const bool one_line = pen.max_width != 0;
    // A tooltip or a menu is as wide as what is in it.
    const bool fitted =
        window->Flags & (ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_Tooltip);
    const float room = pen.max_width > 0 ? px(pen.max_width)
                       : fitted          ? px(TOOLTIP_WIDTH)
                                         : width_of(std::min(pen.max_width, LF_UI_FILL), 0);
    const ImVec2 size = measure(pen.style, text, end, one_line ? 0 : room);
    const bool aligned = pen.alignment != LF_ALIGN_LEFT && !fitted;
    const ImVec2 at = {window->DC.CursorPos.x,
                       window->DC.CursorPos.y + window->DC.CurrLineTextBaseOffset};
    const ImRect rect(at, {at.x + (aligned ? room : std::min(size.x, room)), at.y + size.y});
    ImGui::ItemSize(rect.GetSize(), 0);
    if (!ImGui::ItemAdd(rect, 0))
        return;
    tell("text", text, rect);
    ImFont *font = ui->fonts[pen.style];
    const float height = ui->heights[pen.style];
    if (!one_line && size.y > height) {
        const float spare = aligned ? (room - size.x) * float(pen.alignment) / 2 : 0;
        canvas()->AddText(font, height, {at.x + spare, at.y}, ink(pen.colour), text, end, room);
        return;
    }
    const float x = ImLerp(rect.Min.x, rect.Max.x, float(pen.alignment) / 2);
    if (!draw_text({x, at.y + height / 2}, pen, room, text, end))
        lf_ui_tooltip(text);
}

void lf_ui_print(lf_pen_t pen, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    lf_ui_text(pen, formatted(format, arguments).c_str());
    va_end(arguments);
}

void lf_ui_heading(const char *text)
{
    const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    lf_ui_text({LF_STYLE_STRONG, LF_INK_GOLD, LF_ALIGN_LEFT, LF_UI_FILL}, text);
    const ImRect words = last_item();
    const float left = words.Max.x + px(LF_UI_GAP), y = std::round(words.GetCenter().y);
    if (left < right)
        canvas()->AddRectFilled({left, y}, {right, y + 1}, ink(LF_INK_GOLD, 0.25f));
}

void lf_ui_fact(const char *name, lf_rgba_t colour, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const std::string value = formatted(format, arguments);
    va_end(arguments);
    lf_ui_text({LF_STYLE_BODY, LF_INK_FAINT, LF_ALIGN_LEFT, 0}, name);
    // A value that has no room beside its name goes under it.
    if (last_item().GetWidth() + px(2 * LF_UI_GAP) + measure(LF_STYLE_BODY, value.c_str()).x <
            ImGui::GetContentRegionAvail().x ||
        ImGui::GetCurrentWindow()->Flags & ImGuiWindowFlags_AlwaysAutoResize)
        ImGui::SameLine();
    lf_ui_text({LF_STYLE_BODY, colour, LF_ALIGN_RIGHT, 0}, value.c_str());
}

void lf_ui_align_text(void)
{
    ImGui::AlignTextToFramePadding();
}

float lf_ui_text_width(lf_style_t style, const char *text, size_t length)
{
    return measure(style, text, text + length).x / ui->scale;
}

size_t lf_ui_text_fit(lf_style_t style, const char *text, size_t length, float width)
{
    ImFont *font = ui->fonts[style];
    const float height = ui->heights[style];
    const char *end;
    font->CalcTextSizeA(height, width * ui->scale, 0, text, text + length, &end);
    return size_t(end - text);
}

// ---- Widgets

bool lf_ui_button(const char *label, float width, lf_ui_look_t look)
{
    const struct {
        lf_rgba_t face, edge, words;
    } looks[] = {
        {{54, 64, 90, 235}, {150, 160, 190, 70}, LF_INK},
        {{232, 192, 108, 255}, {255, 232, 170, 200}, {34, 24, 6, 255}},
        {{142, 52, 48, 245}, {255, 132, 118, 110}, LF_INK},
        {{96, 80, 48, 245}, {240, 204, 124, 190}, {255, 232, 176, 255}},
    };
    if (look == LF_UI_PRIMARY && GImGui->CurrentItemFlags & ImGuiItemFlags_Disabled)
        look = LF_UI_PLAIN; // Its dark letters cannot be read once it is dimmed.
    const lf_ui_touch_t done =
        touch(label, {width_of(width, button_width(label)), ImGui::GetFrameHeight()});
    const ImRect rect = last_item();
    const lf_rgba_t face = shaded(looks[look].face, done.held ? 0.85f : done.hovered ? 1.2f : 1);
    fill(rect, px(CONTROL_CORNER), face, shaded(face, 0.72f));
    canvas()->AddRect(rect.Min, rect.Max, ink(looks[look].edge), px(CONTROL_CORNER));
    draw_centred(rect, look == LF_UI_PRIMARY ? LF_STYLE_STRONG : LF_STYLE_BODY, looks[look].words,
                 label);
    tell("button", label, rect, look == LF_UI_CHOSEN);
    if (measure(LF_STYLE_BODY, label).x > rect.GetWidth() - px(4))
        lf_ui_tooltip(label);
    return done.clicked;
}

bool lf_ui_check_box(const char *label, bool *value)
{
    const float side = px(15), indent = side + px(LF_UI_GAP),
                room = ImGui::GetContentRegionAvail().x;
    const float width = std::min(indent + std::ceil(measure(LF_STYLE_BODY, label).x), room);
    const lf_ui_touch_t done = touch(label, {width, ImGui::GetFrameHeight()});
    *value ^= done.clicked;
    const ImRect rect = last_item();
    const float top = std::round(rect.GetCenter().y - side / 2);
    const ImRect box(rect.Min.x, top, rect.Min.x + side, top + side);
    canvas()->AddRectFilled(box.Min, box.Max, ink({0, 0, 0, 128}), px(3));
    canvas()->AddRect(box.Min, box.Max, ink(LF_INK_GOLD, done.hovered ? 0.9f : 0.45f), px(3));
    if (*value)
        ImGui::RenderCheckMark(canvas(), {box.Min.x + px(3), top + px(3)}, ink(LF_INK_GOLD),
                               side - 2 * px(3));
    if (!draw_text({rect.Min.x + indent, rect.GetCenter().y},
                   {LF_STYLE_BODY, LF_INK, LF_ALIGN_LEFT, 0}, width - indent, label,
                   label + strlen(label)))
        lf_ui_tooltip(label);
    tell("check_box", label, rect, *value);
    return done.clicked;
}

bool lf_ui_tabs(const char *const *labels, int count, int *current)
{
    const int before = *current;
    const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    ImGui::PushID("tabs");
    for (int i = 0; i < count; i++) {
        const float width = std::ceil(measure(LF_STYLE_BODY, labels[i]).x) + px(LF_UI_TAB_PADDING);
        if (i && last_item().Max.x + width <= right)
            ImGui::SameLine(0, 0);
        const lf_ui_touch_t done = touch(labels[i], {width, ImGui::GetFrameHeight()});
        *current = done.clicked ? i : *current;
        const ImRect rect = last_item();
        const bool chosen = i == before;
        if (chosen)
            fill(rect, 0, lf_faded(LF_INK_GOLD, 0), lf_faded(LF_INK_GOLD, 0.2f));
        canvas()->AddRectFilled({rect.Min.x, rect.Max.y - std::max(px(chosen ? 2 : 1), 1.0f)},
                                rect.Max, ink(LF_INK_GOLD, chosen ? 1 : 0.2f));
        draw_centred(rect, LF_STYLE_BODY,
                     chosen ? LF_INK_GOLD : (done.hovered ? LF_INK : LF_INK_FAINT), labels[i]);
        tell("tab", labels[i], rect, chosen);
    }
    ImGui::PopID();
    return *current != before;
}

bool lf_ui_choice(const char *label, float width, const char *const *names, int count, int *current)
{
    const int before = *current;
    const std::string id = unlabelled(label, width);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const ImRect rect(at, {at.x + ImGui::CalcItemWidth(), at.y + ImGui::GetFrameHeight()});
    tell("choice", label, rect);
    if (!ImGui::BeginCombo(id.c_str(), before >= 0 && before < count ? names[before] : "",
                           ImGuiComboFlags_HeightLarge))
        return false;
    ui->takes_keys = true;
    for (int i = 0; i < count; i++) {
        ImGui::PushID(i);
        *current = ImGui::Selectable(names[i], i == before) ? i : *current;
        if (i == before)
            ImGui::SetItemDefaultFocus();
        tell("option", names[i], last_item(), i == before);
        ImGui::PopID();
    }
    ImGui::EndCombo();
    return *current != before;
}

bool lf_ui_slider(const char *label, float width, float *value, float least, float most,
                  const char *format)
{
    const bool changed = ImGui::SliderFloat(unlabelled(label, width).c_str(), value, least, most,
                                            format, ImGuiSliderFlags_AlwaysClamp);
    tell("slider", label, last_item());
    return changed;
}

bool lf_ui_count_slider(const char *label, float width, int *value, int least, int most)
{
    const bool changed = ImGui::SliderInt(unlabelled(label, width).c_str(), value, least, most,
                                          "%d", ImGuiSliderFlags_AlwaysClamp);
    tell("slider", label, last_item());
    return changed;
}

bool lf_ui_count_field(const char *label, float width, int *value, int least, int most)
{
    const int before = *value;
    ImGui::InputScalar(unlabelled(label, width).c_str(), ImGuiDataType_S32, value, nullptr, nullptr,
                       "%d", ImGuiInputTextFlags_AutoSelectAll);
    tell("field", label, last_item(), ImGui::IsItemActive());
    *value = ImClamp(*value, least, most);
    return *value != before;
}

void lf_ui_bar(float width, float height, float share, lf_rgba_t colour, const char *text)
{
    ImGui::Dummy({width_of(width, px(160)), px(height)});
    lf_ui_draw_bar(pt(last_item()), share, colour);
    if (text)
        draw_centred(last_item(), LF_STYLE_SMALL, LF_INK, text);
    tell("bar", text ? text : "", last_item());
}

lf_ui_edit_t lf_ui_field(const lf_ui_field_t *field)
{
    const std::string id = unlabelled(field->label, field->width);
    if (field->focus) {
        lf_ui_focus_next();
        ui->caret_to_end = ImGui::GetID(id.c_str());
    }
    const ImGuiInputTextFlags flags = ImGuiInputTextFlags_CallbackAlways |
                                      (field->secret ? ImGuiInputTextFlags_Password : 0) |
                                      (field->recall ? ImGuiInputTextFlags_CallbackHistory : 0);
    void *data = const_cast<lf_ui_field_t *>(field);
    ui->pastes_lines = field->height > 0;
    bool entered = false;
    if (field->height > 0)
        ImGui::InputTextMultiline(id.c_str(), field->text, field->capacity,
                                  {ImGui::CalcItemWidth(), px(field->height)}, flags,
                                  on_field_event, data);
    else
        entered = ImGui::InputTextWithHint(
            id.c_str(), field->hint ? field->hint : "", field->text, field->capacity,
            flags | ImGuiInputTextFlags_EnterReturnsTrue, on_field_event, data);
    const bool typing = ImGui::IsItemActive();
    const ImRect rect = last_item();
    if (typing)
        canvas()->AddRect(rect.Min, rect.Max, ink(LF_INK_GOLD, 0.85f), px(CONTROL_CORNER));
    tell("field", field->label, rect, typing);
    if (!field->secret && *field->text)
        tell("text", field->text, rect);
    if (entered)
        return LF_UI_ENTERED;
    if (ImGui::IsItemEdited())
        return LF_UI_CHANGED;
    const bool awaited = ui->caret_to_end == ImGui::GetID(id.c_str()) && ui->input.held_frames;
    return typing || awaited ? LF_UI_TYPING : LF_UI_IDLE;
}

lf_ui_touch_t lf_ui_area(const char *label, float width, float height)
{
    const lf_ui_touch_t done = touch(label, {width_of(width, 1), std::max(px(height), 1.0f)});
    tell("area", label, last_item());
    return done;
}

lf_ui_touch_t lf_ui_row(const char *label, float height, bool chosen)
{
    const lf_ui_touch_t done = touch(label, {width_of(LF_UI_FILL, 1), std::max(px(height), 1.0f)});
    const ImRect rect = last_item();
    ImGui::SetCursorScreenPos({ImGui::GetCursorScreenPos().x, rect.Max.y});
    if (chosen || done.hovered)
        canvas()->AddRectFilled(rect.Min, rect.Max, ink(LF_INK_GOLD, chosen ? 0.22f : 0.09f),
                                px(CONTROL_CORNER));
    tell("row", label, rect, chosen);
    return done;
}

void lf_ui_tooltip(const char *text)
{
    if (!lf_ui_begin_tooltip())
        return;
    lf_ui_text({LF_STYLE_BODY, LF_INK, LF_ALIGN_LEFT, 0}, text);
    lf_ui_end_tooltip();
}

bool lf_ui_begin_tooltip(void)
{
    if (ui->cargo.kind || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled))
        return false;
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::BeginTooltip();
    ui->windows.push_back("tooltip");
    return true;
}

void lf_ui_end_tooltip(void)
{
    ui->windows.pop_back();
    ImGui::EndTooltip();
    ImGui::PopStyleVar();
}

bool lf_ui_begin_menu(void)
{
    if (!ImGui::BeginPopupContextItem())
        return false;
    ui->windows.push_back("menu");
    ui->takes_keys = true;
    return true;
}

bool lf_ui_menu_item(const char *label)
{
    const bool chosen = ImGui::Selectable(label);
    tell("option", label, last_item());
    return chosen;
}

void lf_ui_end_menu(void)
{
    ui->windows.pop_back();
    ImGui::EndPopup();
}

// ---- Drawing

void lf_ui_set_icon_atlas(uint32_t texture)
{
    ui->triangles.icons = texture;
}

void lf_ui_fill(lf_rect_t rect, float corner, lf_rgba_t top, lf_rgba_t bottom)
{
    const ImRect pixels = px(rect);
    if (pixels.GetWidth() > 0 && pixels.GetHeight() > 0)
        fill(pixels, px(corner), top, bottom);
}

void lf_ui_frame(lf_rect_t rect, float corner, float thickness, lf_rgba_t colour)
{
    const ImRect pixels = px(rect);
    canvas()->AddRect(pixels.Min, pixels.Max, ink(colour), px(corner), 0,
                      std::max(px(thickness), 1.0f));
}

void lf_ui_line(lf_point_t from, lf_point_t to, float thickness, lf_rgba_t colour)
{
    canvas()->AddLine(unrounded(from), unrounded(to), ink(colour), thickness * ui->scale);
}

void lf_ui_circle(lf_point_t centre, float radius, float stroke, lf_rgba_t colour)
{
    if (stroke > 0)
        canvas()->AddCircle(unrounded(centre), radius * ui->scale, ink(colour), 0,
                            stroke * ui->scale);
    else
        canvas()->AddCircleFilled(unrounded(centre), radius * ui->scale, ink(colour));
}

void lf_ui_triangle(lf_point_t a, lf_point_t b, lf_point_t c, lf_rgba_t colour)
{
    if ((b.x - a.x) * (c.y - a.y) < (b.y - a.y) * (c.x - a.x)) // Its soft edge needs it clockwise.
        std::swap(b, c);
    canvas()->AddTriangleFilled(unrounded(a), unrounded(b), unrounded(c), ink(colour));
}

void lf_ui_tile(lf_point_t a, lf_point_t b, lf_point_t c, lf_rgba_t colour)
{
    ImDrawList *list = canvas();
    const ImU32 packed = ink(colour);
    list->PrimReserve(3, 3);
    for (const lf_point_t corner : {a, b, c})
        list->PrimVtx(unrounded(corner), list->_Data->TexUvWhitePixel, packed);
}

void lf_ui_draw_bar(lf_rect_t rect, float share, lf_rgba_t colour)
{
    const lf_rgba_t foot = shaded(colour, 0.62f);
    lf_ui_fill(rect, CONTROL_CORNER, {0, 0, 0, 170}, lf_faded(foot, 0.3f));
    rect.width *= share > 0 ? std::min(share, 1.0f) : 0;
    lf_ui_fill(rect, CONTROL_CORNER, colour, foot);
}

void lf_ui_draw_icon(lf_rect_t rect, lf_ui_icon_t icon, float opacity)
{
    draw_icon(canvas(), px(rect), icon, opacity);
}

void lf_ui_draw_picture(lf_rect_t rect, uint32_t texture, lf_ui_icon_t part)
{
    canvas()->PushTextureID(ImTextureID(uintptr_t(texture))); // NOLINT(performance-no-int-to-ptr)
    draw_icon(canvas(), px(rect), part, 1);
    canvas()->PopTextureID();
}

void lf_ui_push_clip(lf_rect_t rect)
{
    const ImRect pixels = px(rect);
    canvas()->PushClipRect(pixels.Min, pixels.Max, true);
}

void lf_ui_pop_clip(void)
{
    canvas()->PopClipRect();
}

bool lf_ui_draw_text(float x, float y, lf_pen_t pen, const char *text)
{
    return lf_ui_draw_span(x, y, pen, text, strlen(text));
}

bool lf_ui_draw_span(float x, float y, lf_pen_t pen, const char *text, size_t length)
{
    const ImVec2 at = unrounded({x, y});
    if (watcher) {
        const ImVec2 size = measure(pen.style, text, text + length);
        const float left = at.x - size.x * float(pen.alignment) / 2;
        tell("text", {text, length}, {left, at.y - size.y / 2, left + size.x, at.y + size.y / 2});
    }
    return draw_text(at, pen, pen.max_width * ui->scale, text, text + length);
}

void lf_ui_draw_banner(float x, float y)
{
    ImFont *font = ui->banner;
    const ImVec2 size = font->CalcTextSizeA(font->FontSize, FLT_MAX, 0, BANNER);
    const ImVec2 at = {px(x) - std::round(size.x / 2), px(y) - std::round(size.y / 2)};
    ImDrawList *list = canvas();
    list->AddText(font, font->FontSize, {at.x, at.y + px(2)}, ink({0, 0, 0, 170}), BANNER);
    const int first = list->VtxBuffer.Size;
    list->AddText(font, font->FontSize, at, ink(LF_INK_GOLD), BANNER);
    ImGui::ShadeVertsLinearColorGradientKeepAlpha(list, first, list->VtxBuffer.Size, at,
                                                  {at.x, at.y + size.y}, ink({255, 246, 214, 255}),
                                                  ink({214, 152, 62, 255}));
}

// ---- Dragging

void lf_ui_drag_source(lf_ui_cargo_t cargo)
{
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(0))
        ui->cargo = cargo;
}

lf_ui_cargo_t lf_ui_dragged(void)
{
    return ui->cargo;
}

bool lf_ui_drop_target(lf_rect_t rect, lf_ui_cargo_kind_t kind, lf_ui_cargo_t *cargo)
{
    const ImRect pixels = px(rect);
    if (ui->cargo.kind != kind || !ImGui::IsMouseHoveringRect(pixels.Min, pixels.Max) ||
        !ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem |
                                ImGuiHoveredFlags_ChildWindows))
        return false;
    lf_ui_frame(rect, CONTROL_CORNER, 2, LF_INK_GOLD);
    return is_let_go(kind, cargo);
}

bool lf_ui_dropped_outside(lf_ui_cargo_kind_t kind, lf_ui_cargo_t *cargo)
{
    const ImRect screen({}, ImGui::GetIO().DisplaySize);
    return screen.Contains(ImGui::GetMousePos()) && !lf_ui_mouse_is_over_a_window() &&
           is_let_go(kind, cargo);
}

// ---- The mouse and keys

lf_point_t lf_ui_mouse(void)
{
    return pt(ImGui::GetMousePos());
}

bool lf_ui_mouse_is_over_a_window(void)
{
    return GImGui->HoveredWindow;
}

uint32_t lf_ui_modifiers(void)
{
    return ui->input.modifiers;
}

bool lf_ui_key_pressed(lf_ui_key_t key)
{
    return ui->input.pressed == key;
}

void lf_ui_focus_next(void)
{
    ImGui::SetWindowFocus();
    ImGui::SetKeyboardFocusHere();
    ui->input.held_frames = FRAMES_TO_FOCUS;
}

bool lf_ui_shows_mark(void)
{
    return GImGui->NavId && keys_mark_a_widget();
}

bool lf_ui_was_typing(void)
{
    return GImGui->ActiveIdPreviousFrame &&
           GImGui->ActiveIdPreviousFrame == GImGui->InputTextState.ID;
}

void lf_ui_drop_keys(void)
{
    ImGui::ClearActiveID();
    ImGui::NavMoveRequestCancel();
}

void lf_ui_hold_input(void)
{
    ui->input.held_frames = std::max(ui->input.held_frames, 1);
}

void lf_ui_copy(const char *text)
{
    if (set_clipboard)
        set_clipboard(text);
}
