#include "draw/tr-label.h"

enum { TEXT_SIZE = 11, PAD = 3 };

PangoLayout *tr_layout_new(cairo_t *cr, double size) {
  PangoLayout *layout = pango_cairo_create_layout(cr);
  PangoFontDescription *font = pango_font_description_from_string("Sans");
  pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
  pango_layout_set_font_description(layout, font);
  pango_font_description_free(font);
  return layout;
}

static gboolean is_covered(const GArray *taken, TrBox box) {
  for (guint i = 0; i < taken->len; i++) {
    const TrBox *other = &g_array_index(taken, TrBox, i);
    if (box.left < other->right && other->left < box.right && box.top < other->bottom &&
        other->top < box.bottom)
      return TRUE;
  }
  return FALSE;
}

static void paint_label(cairo_t *cr, PangoLayout *layout, const TrPalette *palette,
                        const TrLabel *label, const TrView *view, double phase, GArray *taken) {
  int width = 0;
  int height = 0;
  pango_layout_set_text(layout, label->text, -1);
  pango_layout_get_pixel_size(layout, &width, &height);
  gboolean is_change = label->type == TR_LABEL_GAIN || label->type == TR_LABEL_LOSS;
  double left =
      round(tr_view_x(view, label->at.x + label->moved.x * (phase - 1)) - width / 2.0) - PAD;
  double y = tr_view_y(view, label->at.y + label->moved.y * (phase - 1));
  double gap = label->clearance * view->scale + 2;
  TrBox box;
  guint tries = 0;
  do {
    double top = round(is_change == (tries == 0) ? y - gap - height : y + gap);
    box = (TrBox){left, top, left + width + 2 * PAD, top + height};
  } while (is_covered(taken, box) && ++tries < 2);
  if (tries == 2 && !is_change)
    return;
  g_array_append_val(taken, box);

  TrRgb tone = label->type == TR_LABEL_GAIN ? TR_RGB_GAIN : TR_RGB_LOSS;
  tr_set_rgb(cr, is_change ? tone : palette->ground, is_change ? 1 : 0.8);
  cairo_rectangle(cr, box.left, box.top, box.right - box.left, height);
  cairo_fill(cr);
  tr_set_rgb(cr, is_change ? 0xffffff : palette->ink, label->type == TR_LABEL_NOTE ? 0.8 : 1);
  cairo_move_to(cr, box.left + PAD, box.top);
  pango_cairo_show_layout(cr, layout);
  cairo_new_path(cr);
}

void tr_labels_paint(cairo_t *cr, const TrPalette *palette, GArray *const labels[TR_N_LABELS],
                     const TrView *view, double phase) {
  g_autoptr(PangoLayout) layout = NULL;
  g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(TrBox));
  for (guint type = 0; type < TR_N_LABELS; type++)
    for (guint i = 0; i < labels[type]->len; i++) {
      layout = layout != NULL ? layout
                              : tr_layout_new(cr, round(TEXT_SIZE * tr_view_magnification(view)));
      paint_label(cr, layout, palette, &g_array_index(labels[type], TrLabel, i), view, phase,
                  taken);
    }
}
