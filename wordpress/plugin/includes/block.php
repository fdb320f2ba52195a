<?php
/** The block. A post stores only its settings, so an Author's post has no tag to lose. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

function register_block(): void {
	wp_register_script(
		'golf-solitaire-editor',
		asset_url( 'editor.js' ),
		array( 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-element', 'wp-i18n' ),
		VERSION,
		true
	);
	wp_set_script_translations( 'golf-solitaire-editor', 'golf-solitaire' );
	add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\configure_editor' );
	register_block_type(
		dirname( PLUGIN_FILE ),
		array( 'render_callback' => __NAMESPACE__ . '\render_block' )
	);
}

function configure_editor(): void {
	$config = array(
		'previewUrl'   => add_query_arg( 'ver', VERSION, asset_url( 'embed.html' ) ),
		'languages'    => array_merge( array( 'en' ), bundled_languages() ),
		'siteLanguage' => site_language(),
		// Empty when the site has an offset, which would not follow the clocks.
		'siteTimeZone' => get_option( 'timezone_string' ),
	);
	wp_localize_script( 'golf-solitaire-editor', 'golfSolitaireEditor', $config );
}

function render_block( array $attributes ): string {
	return render_game( block_settings( $attributes ), get_block_wrapper_attributes() );
}

function block_settings( array $attributes ): array {
	$settings = array_filter( array_intersect_key( $attributes, array_flip( SETTINGS ) ), 'is_string' );
	// Saving as an Author turns & into &amp; inside a block's settings.
	return array_map( 'htmlspecialchars_decode', $settings );
}

/** @return array[] The settings of each game among some parsed blocks, however deep. */
function block_settings_in( array $blocks ): array {
	$games = array();
	foreach ( $blocks as $block ) {
		$is_game = 'golf-solitaire/game' === $block['blockName'];
		array_push( $games, ...( $is_game ? array( block_settings( (array) $block['attrs'] ) ) : block_settings_in( $block['innerBlocks'] ) ) );
	}
	return $games;
}
