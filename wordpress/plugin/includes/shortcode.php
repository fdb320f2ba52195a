<?php
/** The [golf_solitaire] shortcode, read as people paste it. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

const SHORTCODE = 'golf_solitaire';

/** Any quote that an editor or a word processor may have put round a value. */
const QUOTE = '(?:["\'‘’‚“”„«»′″]|&quot;|&apos;|&\#0*3[49];|&\#x2[27];)';

/** The double and the single, as entities. */
const STRAIGHT_QUOTES = array( '/&(?:quot|#0*34|#x0*22);/i', '/&(?:apos|#0*39|#x0*27);/i' );

/** One setting, or else one stray word. The quotes of a pasted value need not match. */
const TOKEN = '/
	(?<name> [\w-]+ ) \s*=
	(?|
		\s* "(?<value> [^"]* )" (?= \s|$ )
		| \s* \'(?<value> [^\']* )\' (?= \s|$ )
		| \s* ' . QUOTE . '(?<value> (?: (?! \s[\w-]+=' . QUOTE . ' ) . )*? )' . QUOTE . ' (?= [\s,]+[\w-]+\s*= | \s*$ )
		| (?: \s+ (?! [\w-]+= ) )? ' . QUOTE . '? (?<value> \S*? ) ' . QUOTE . '? (?= \s|$ )
	)
	| [^\s,]+
/xsu';

function register_shortcode(): void {
	add_shortcode( SHORTCODE, __NAMESPACE__ . '\render_shortcode' );
	add_shortcode( TEASER_SHORTCODE, __NAMESPACE__ . '\render_teaser' );
}

/**
 * WordPress splits seed=“club night” at the space before it calls a shortcode. Only this filter is
 * given the text itself, as $parts[3]; parts 1 and 6 are any extra brackets around it.
 */
function render_shortcode_as_typed( $output, $tag, $attributes, $parts ) {
	if ( ! in_array( $tag, array( SHORTCODE, TEASER_SHORTCODE ), true ) || false !== $output ) {
		return $output;
	}
	list( $render, $names )        = SHORTCODE === $tag ? array( 'render_shortcode', SETTINGS ) : array( 'render_teaser', TEASER_SETTINGS );
	list( $attributes, $problems ) = parse_shortcode( $parts[3], $names );

	$output = $parts[1] . call_user_func( __NAMESPACE__ . "\\$render", $attributes, null, $tag, $problems ) . $parts[6];
	// WordPress skips this filter once the earlier one has answered.
	return apply_filters( 'do_shortcode_tag', $output, $tag, $attributes, $parts );
}

/** @param array|string $attributes WordPress passes an empty string for none. */
function render_shortcode( $attributes, $content = null, $tag = SHORTCODE, array $problems = array() ): string {
	$settings = shortcode_atts( array_fill_keys( SETTINGS, '' ), $attributes, SHORTCODE );
	return render_game( $settings, 'class="wp-block-golf-solitaire-game"', $problems );
}

/** @return array[] The settings of each of the shortcodes in a post's text. */
function shortcode_settings_in( string $content ): array {
	preg_match_all( '/' . get_shortcode_regex( array( SHORTCODE ) ) . '/', $content, $shortcodes, PREG_SET_ORDER );
	$unescaped = array_filter( $shortcodes, fn( $parts ) => ! $parts[1] || ! $parts[6] );
	return array_map( fn( $parts ) => parse_shortcode( $parts[3] )[0], $unescaped );
}

/** @return array{array<string, string>, string[]} The settings, and what could not be read. */
function parse_shortcode( string $text, array $names = SETTINGS ): array {
	// Markup here is the editor's: line breaks, links that it made of addresses, and pasted formatting.
	$text = preg_replace( array( '~</?(?:br|p)\s*/?>~i', '~</?(?:a|code|span)\b[^<>]*>~i' ), array( ' ', '' ), $text );
	// The visual editor stores a pasted &#8220; as &amp;#8220;. Straight quotes stay as entities
	// for now, so that one inside a value does not end it.
	$text = html_entity_decode( str_replace( '&amp;', '&', $text ), ENT_NOQUOTES | ENT_HTML5, 'UTF-8' );
	preg_match_all( TOKEN, str_replace( "\u{200B}", ' ', $text ), $tokens, PREG_SET_ORDER );

	$settings = array();
	$problems = array();
	foreach ( $tokens as $token ) {
		$name = strtr( strtolower( $token['name'] ?? '' ), '_', '-' );
		if ( in_array( strtolower( $token[0] ), SWITCHES, true ) ) {
			$settings[ strtolower( $token[0] ) ] = 'on';
		} elseif ( in_array( $name, $names, true ) ) {
			$settings[ $name ] = preg_replace( STRAIGHT_QUOTES, array( '"', "'" ), $token['value'] ?? '' );
		} else {
			/* translators: %s: the names of the settings. */
			$accepted   = sprintf( __( 'name="value", where the name is one of %s', 'golf-solitaire' ), implode( ', ', $names ) );
			$problems[] = complaint( __( 'setting', 'golf-solitaire' ), $token[0], $accepted );
		}
	}
	return array( $settings, $problems );
}
